// Puts an update's regions and log lines into the page, and marks who is here.
let peopleHere = null;

function applyUpdate(message) {
  const focused = document.activeElement;
  let regionOfFocus;
  for (const part of message.children) {
    if (part.dataset.log) addToLog(part);
    for (const region of document.querySelectorAll(`div[data-region="${part.dataset.region}"]`)) {
      if (region.dataset.version === part.dataset.version) continue;
      if (region.contains(focused)) regionOfFocus = region;
      replaceRegion(region, part);
    }
  }
  showPresence(peopleHere);
  // Focusing makes the browser lay the page out, so it waits until all is in place.
  if (regionOfFocus) refocus(regionOfFocus, focused);
  document.dispatchEvent(new Event("table:updated"));
}

function replaceRegion(region, part) {
  const restore = remember(region);
  const before = region.cloneNode(true), fresh = document.importNode(part.content, true);
  if (!swapAroundFocus(region, fresh)) {
    region.textContent = "";
    region.append(fresh);
  }
  htmx.process(region);
  region.dataset.version = part.dataset.version;
  // The regions that contain this one have changed with it, so their versions are out of date.
  for (let outer = region; (outer = outer.parentElement.closest("[data-region]")); ) outer.dataset.version = "";
  restore();
  region.dispatchEvent(new CustomEvent("table:replaced", { bubbles: true, detail: { before } }));
}

function addToLog(part) {
  const log = document.getElementById("log");
  if (!log) return;
  if (part.dataset.log === "replace") log.innerHTML = "";
  for (const day of [...part.content.children].reverse()) {
    for (const line of day.querySelectorAll("[data-line]")) {
      if (log.querySelector(`[data-line="${line.dataset.line}"]`)) line.remove();
    }
    const newest = log.firstElementChild, lines = day.querySelector("ol").children;
    if (newest && newest.dataset.day === day.dataset.day) newest.querySelector("ol").prepend(...lines);
    else if (lines.length) log.prepend(day);
  }
}

function showPresence(here) {
  peopleHere = here;
  if (!here) return;
  const words = document.querySelector("[data-live]").dataset;
  for (const mark of document.querySelectorAll("[data-presence]")) {
    const state = here.includes(mark.dataset.presence) ? "here" : "away";
    if (mark.dataset.state === state) continue;
    mark.dataset.state = state;
    mark.textContent = mark.title = words[`${state}Words`];
  }
}
