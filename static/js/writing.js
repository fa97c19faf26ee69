// The editor's forms save themselves through htmx. This says when they have not yet, tries again
// after a failure, and sends the last letters if the page is left before they have gone.
for (const form of document.querySelectorAll('form[hx-trigger~="retry"]')) {
  const RETRY_MS = 3000;
  let edits = 0, sent = 0, saved = 0, failed = false;
  const say = (words) => { form.querySelector("[data-state]").textContent = words; };

  form.addEventListener("input", ({ target }) => {
    edits += 1;
    if (!failed) say(form.dataset.saving);
    // A difficulty is a word or a number, whichever was given last.
    if (target.name === "difficulty") form.elements.number.value = "";
    if (target.name === "number") for (const word of form.elements.difficulty) word.checked = false;
  });
  form.addEventListener("htmx:beforeRequest", () => { sent = edits; });
  form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    failed = xhr.status !== 200;
    if (!failed) saved = sent;
    if (saved !== edits) say(form.dataset[failed ? "unsaved" : "saving"]);
    // A refusal says why, and sending the same again would not help.
    if (!xhr.status || xhr.status >= 500) setTimeout(() => htmx.trigger(form, "retry"), RETRY_MS);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input") && !event.isComposing) event.preventDefault();
  });
  form.addEventListener("submit", () => { saved = edits; failed = false; });
  addEventListener("pagehide", () => saved === edits || navigator.sendBeacon(form.action, new FormData(form)));
  addEventListener("beforeunload", (event) => { if (failed) event.preventDefault(); });
}

// A gallery, or the row of scenes, opens with its pick in view.
for (const reel of document.querySelectorAll(".reel .gallery, .writing nav")) {
  const picked = reel.querySelector(":checked, .chosen")?.closest(".pick, .chip");
  if (picked) reel.scrollTop = picked.offsetTop - 24;
}
