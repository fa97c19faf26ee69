// Keeps the keyboard's place, and what was typed, when part of the page is replaced.
// A draft is a field that has been edited and not yet accepted. It outlasts the field's absence.
const drafts = new Map();
const draftKey = (field) => `${field.id} ${field.form?.getAttribute("action")?.split("?")[0]}`;
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const entered = (field) => (isTick(field) ? field.checked : field.value);
const fieldsIn = (part) => [...part.querySelectorAll('input[id]:not([type="file"]), textarea[id], select[id]')];

function remember(region) {
  const folds = [...region.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
  const focused = region.contains(document.activeElement) ? document.activeElement : null;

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

// Replaces all of a region but the field that is being typed in, if the template has it in the same place.
// A field that left the page, however briefly, would lose a word that a keyboard is composing.
function swapAroundTyping(region, template) {
  const field = document.activeElement, pairs = [];
  if (!region.contains(field) || field.selectionStart == null || drafts.get(draftKey(field)) !== field) return false;
  const fresh = template.content.cloneNode(true);
  let kept = field, twin = fresh.getElementById(field.id);
  for (; kept !== region && kept.tagName === twin?.tagName; kept = kept.parentNode, twin = twin.parentNode) pairs.push([kept, twin]);
  if (kept !== region || twin !== fresh || draftKey(field) !== draftKey(pairs[0][1])) return false;
  field.defaultValue = pairs[0][1].defaultValue;
  for (const [kept, twin] of pairs) {
    for (const name of kept.getAttributeNames()) if (name !== "open" && !twin.hasAttribute(name)) kept.removeAttribute(name);
    for (const { name, value } of twin.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
    for (const other of [...kept.parentNode.childNodes]) if (other !== kept) other.remove();
    const around = [...twin.parentNode.childNodes], place = around.indexOf(twin);
    kept.before(...around.slice(0, place));
    kept.after(...around.slice(place + 1));
  }
  htmx.process(region);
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
  detail.target.addEventListener("htmx:afterSwap", remember(detail.target), { once: true });
});

// A new question starts at the top, where a screen reader should start too.
document.addEventListener("htmx:pushedIntoHistory", () => setTimeout(() => {
  document.querySelector("h1[tabindex]").focus({ preventScroll: true });
  window.scrollTo(0, 0);
}));
