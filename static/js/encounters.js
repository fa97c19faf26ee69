// A button that adds to a number, or takes from it.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds]");
  if (!button) return;
  const field = document.getElementById(button.dataset.to);
  field.value = Math.min(Math.max(Number(field.value) + Number(button.dataset.adds), 0), field.max) || "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// A child who scrolled down to a card is brought back up to the dice, or to the next choice.
document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
  const [now, was] = [region, before].map((each) => each.querySelector("[data-call], .deciding"));
  const isNew = now && (!was || now.dataset.call !== was.dataset.call);
  if (isNew && document.querySelector(".encounter")) window.scrollTo(0, 0);
});
