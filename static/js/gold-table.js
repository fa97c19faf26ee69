// The goal board makes a phone's page long, so news at the top brings the child back to it.
document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
  const news = (root) => root.querySelector("[data-call], [data-beckons]")?.dataset;
  const [now, was] = [news(region), news(before)].map((each) => each?.call ?? each?.beckons);
  if (now && now !== was && document.querySelector(".for-player .gold-goals")) scrollTo({ top: 0 });
});

// An idea for a goal brings its usual size.
document.addEventListener("click", ({ target }) => {
  const idea = target.closest("[data-size]");
  if (idea) idea.form.elements.size.value = idea.dataset.size;
});
