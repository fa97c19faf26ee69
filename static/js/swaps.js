// Keeps the keyboard's place, and what was typed, when part of the page is replaced.
// A draft is a field that has been edited and not yet accepted. It outlasts the field's absence.
const drafts = new Map();
const draftKey = (field) => `${field.id} ${field.form?.getAttribute("action")?.split("?")[0]}`;
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const entered = (field) => (isTick(field) ? field.checked : field.value);
const fieldsIn = (part) => [...part.querySelectorAll('input[id]:not([type="file"]), textarea[id], select[id]')];

function remember(region) {
  const folds = [...region.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);

  return function restore() {
    for (const fresh of fieldsIn(region)) {
      const old = drafts.get(draftKey(fresh));
      if (!old || old === fresh) continue;
      fresh[isTick(fresh) ? "checked" : "value"] = entered(old);
      drafts.set(draftKey(fresh), fresh);
      if (entered(old)) fresh.closest("details")?.setAttribute("open", "");
    }
    for (const [id, open] of folds) {
      const fold = document.getElementById(id);
      if (fold) fold.open = open;
    }
  };
}

// A control with no id is known again by what it says and where it leads.
const purposeOf = (control) => [control.textContent, control.getAttribute("href"), control.form?.getAttribute("action"), control.value].join();

function refocus(region, old) {
  if (old.isConnected) return;
  const alike = (each) => purposeOf(each) === purposeOf(old);
  const same = old.id ? document.getElementById(old.id) : [...region.querySelectorAll(old.tagName)].find(alike);
  const next = same && !same.disabled ? same : region.querySelector("[data-focus]") || region;
  if (next.tabIndex < 0) next.tabIndex = -1;
  next.focus({ preventScroll: true });
  if (next === same && old.selectionStart != null) same.setSelectionRange(old.selectionStart, old.selectionEnd);
}

// Replaces all of a region but the control that has the keyboard, if `fresh` has it in the same place.
// A field that left the page, however briefly, would lose a word that a keyboard is composing. And
// to take the focus away and give it back costs the browser more than all the rest of a redraw.
function swapAroundFocus(region, fresh) {
  const control = document.activeElement, same = control.id && fresh.getElementById(control.id), pairs = [];
  if (!same || !region.contains(control) || draftKey(control) !== draftKey(same)) return false;
  const isTypedIn = control.selectionStart != null && drafts.get(draftKey(control)) === control;
  const isSameLink = control.matches("a") && control.getAttribute("href") === same.getAttribute("href") && control.innerHTML === same.innerHTML;
  if (!isTypedIn && !isSameLink) return false;
  let kept = control, twin = same;
  for (; kept !== region && kept.tagName === twin?.tagName; kept = kept.parentNode, twin = twin.parentNode) pairs.push([kept, twin]);
  if (kept !== region || twin !== fresh) return false;
  if (isTypedIn) control.defaultValue = same.defaultValue;
  for (const [kept, twin] of pairs) {
    for (const name of kept.getAttributeNames()) if (name !== "open" && !twin.hasAttribute(name)) kept.removeAttribute(name);
    for (const { name, value } of twin.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
    for (const other of [...kept.parentNode.childNodes]) if (other !== kept) other.remove();
    const around = [...twin.parentNode.childNodes], place = around.indexOf(twin);
    kept.before(...around.slice(0, place));
    kept.after(...around.slice(place + 1));
  }
  return true;
}

document.addEventListener("input", ({ target }) => {
  if (target.closest("[data-region], [data-steady]")) drafts.set(draftKey(target), target);
});

// What the server has accepted is a draft no more, unless it has been edited again meanwhile.
document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr } }) => {
  const sent = fieldsIn(elt).map((field) => [draftKey(field), entered(field)]);
  const region = elt.closest("[data-region]"), version = region?.dataset.version;
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== xhr.HEADERS_RECEIVED || xhr.status > 299) return;
    for (const [key, value] of sent) {
      const field = drafts.get(key);
      if (!field || entered(field) !== value) continue;
      drafts.delete(key);
      // The push came before this reply, and so the words that were sent have been put back.
      const isRedrawn = !elt.isConnected || region?.dataset.version !== version;
      if (isRedrawn && !isTick(field) && !field.options) field.value = field.defaultValue;
    }
  });
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || !detail.target?.matches("[data-steady]")) return;
  const { target } = detail, restore = remember(target), focused = document.activeElement;
  const hasFocus = target.contains(focused);
  target.addEventListener("htmx:afterSwap", () => {
    restore();
    if (hasFocus) refocus(target, focused);
  }, { once: true });
});

// A new question starts at the top, where a screen reader should start too.
document.addEventListener("htmx:pushedIntoHistory", () => setTimeout(() => {
  document.querySelector("h1[tabindex]").focus({ preventScroll: true });
  window.scrollTo(0, 0);
}));
