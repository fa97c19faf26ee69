// An idea for a goal brings its usual size.
document.addEventListener("click", ({ target }) => {
  const idea = target.closest("[data-size]");
  if (idea) idea.form.elements.size.value = idea.dataset.size;
});
