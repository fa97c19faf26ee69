// Fills in fields from buttons, allows one tick in each group, and sends the GM's time zone.
function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

onClick("[data-sets]", (button) => {
  // A suggestion may answer other fields too, such as a goal's usual size.
  for (const { name, value } of button.attributes) {
    if (name.startsWith("data-also-")) button.form.elements[name.replace("data-also-", "")].value = value;
  }
  fill(document.getElementById(button.dataset.sets), button.value);
});

onClick("[data-adds]", (button) => {
  const field = document.getElementById(button.dataset.to);
  const sum = Number(field.value) + Number(button.dataset.adds);
  fill(field, Math.min(Math.max(sum, 0), field.max) || "");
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

for (const field of document.getElementsByName("time_zone")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}
