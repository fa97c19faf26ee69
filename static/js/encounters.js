// A child who scrolled down to a card is brought back up to the dice, or to the next choice.
document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
  const [now, was] = [region, before].map((each) => each.querySelector("[data-call], .deciding"));
  const isNew = now && (!was || now.dataset.call !== was.dataset.call);
  if (isNew && document.querySelector(".encounter")) window.scrollTo(0, 0);
});
