// Keeps the keyboard's place, and what was typed, when part of the page is replaced.
function remember(region) {
  const fields = [...region.querySelectorAll("input[id], textarea[id], select[id]")];
  const edited = fields.filter((field) => field.dataset.edited);
  const folds = [...region.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
  const focused = region.contains(document.activeElement) ? document.activeElement : null;

  return function restore() {
    for (const old of edited) {
      const fresh = document.getElementById(old.id);
      if (!fresh || fresh.type === "file") continue;
      fresh.value = old.value;
      fresh.checked = old.checked;
      fresh.dataset.edited = "yes";
    }
    for (const [id, open] of folds) {
      const fold = document.getElementById(id);
      if (fold) fold.open = open;
    }
    if (focused && !focused.isConnected) refocus(region, focused);
  };
}

function refocus(region, old) {
  const same = old.id && document.getElementById(old.id);
  const next = same && !same.disabled ? same : region.querySelector("[data-focus]") || region;
  if (next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
  if (next === same && old.selectionStart != null) same.setSelectionRange(old.selectionStart, old.selectionEnd);
}

document.addEventListener("input", (event) => { event.target.dataset.edited = "yes"; });

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  // Words that the server has taken need no keeping.
  if (detail.elt.tagName !== "FORM") return;
  detail.xhr.addEventListener("readystatechange", () => {
    if (detail.xhr.status < 200 || detail.xhr.status > 299) return;
    for (const field of detail.elt.querySelectorAll("[data-edited]")) delete field.dataset.edited;
  });
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || !detail.target?.matches("[data-steady]")) return;
  detail.target.addEventListener("htmx:afterSwap", remember(detail.target), { once: true });
});

// A new question starts at the top, where a screen reader should start too.
document.addEventListener("htmx:pushedIntoHistory", () => setTimeout(() => {
  document.querySelector("h1[tabindex]").focus({ preventScroll: true });
  window.scrollTo(0, 0);
}));
