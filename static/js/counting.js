// A button that adds to a number, or takes from it.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds]");
  if (!button) return;
  const field = document.getElementById(button.dataset.to);
  field.value = Math.min(Math.max(Number(field.value) + Number(button.dataset.adds), 0), field.max) || "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
