// Runs before a page's own scripts. Times are on the computer's clock, so two browsers compare.
window.watched = { shift: 0, shiftAfterInput: 0, moved: [], tasks: [], tap: 0, response: 0, changed: {}, dice: {} };
{
  const clock = (moment = performance.now()) => performance.timeOrigin + moment;
  const afterPaint = (note) => requestAnimationFrame(() => setTimeout(() => note(clock())));

  new PerformanceObserver((shifts) => {
    for (const shift of shifts.getEntries()) {
      // What a person's own tap moves within half a second is, by the web's definition, no layout shift.
      watched[shift.hadRecentInput ? "shiftAfterInput" : "shift"] += shift.value;
      for (const { node } of shift.sources) watched.moved.push(`${node?.nodeName}.${node?.className ?? ""}`);
    }
  }).observe({ type: "layout-shift", buffered: true });

  // The browser reports only the tasks that took over 50 ms.
  new PerformanceObserver((tasks) => watched.tasks.push(...tasks.getEntries().map((each) => each.duration))).observe({ type: "longtask" });

  addEventListener("click", (event) => {
    watched.tap = clock(event.timeStamp);
    watched.response = 0;
  }, true);

  let isResponding = false;
  new MutationObserver(() => {
    const wasResponding = isResponding;
    isResponding = Boolean(document.querySelector(".htmx-request .roll"));
    if (isResponding && !wasResponding) afterPaint((now) => (watched.response = now));
    const roll = document.querySelector("[data-throw]")?.dataset.throw.split("-")[0];
    if (roll && !(roll in watched.changed)) {
      watched.changed[roll] = clock();
      afterPaint((now) => (watched.dice[roll] = now));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class", "data-throw"] });
}
