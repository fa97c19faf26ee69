// The keypad of "Add it yourself". The key with no digit rubs one out.
onClick("[data-digit]", (key) => {
  const { answer } = key.form.elements, { digit } = key.dataset;
  fill(answer, digit ? (answer.value + digit).slice(-2) : answer.value.slice(0, -1));
});

// After a hint, the child starts again with an empty box.
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.target?.id === "hint") detail.target.closest("form").elements.answer.value = "";
});
