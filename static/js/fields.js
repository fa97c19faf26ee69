// Help with filling in: named numbers, the keypad, one tick to a group, and the GM's time zone.
document.addEventListener("click", ({ target }) => {
  const named = target.closest("[data-sets]"), key = target.closest("[data-digit]");
  if (!named && !key) return;
  const field = named ? document.getElementById(named.dataset.sets) : key.form.elements.answer;
  if (named) field.value = named.value;
  else field.value = key.dataset.digit ? (field.value + key.dataset.digit).slice(-2) : field.value.slice(0, -1);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("input", ({ target }) => {
  for (const named of document.querySelectorAll(`[data-sets="${target.id}"][aria-pressed]`)) {
    named.setAttribute("aria-pressed", named.value === target.value);
  }
  if (!target.dataset.group || !target.checked) return;
  for (const other of target.form.querySelectorAll(`[data-group="${target.dataset.group}"]`)) {
    other.checked = other === target;
  }
});

// After a hint, the child starts again with an empty box.
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target?.id === "hint") detail.target.closest("form").elements.answer.value = "";
});

for (const field of document.getElementsByName("time_zone")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
