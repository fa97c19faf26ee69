// "Read everything to me": questions and news are spoken as they come, and a card before it is chosen.
{
  // These act at once, so the first tap only says them.
  const HEARD_FIRST = "button.card, a.card, button.chip[name], [data-hear]";
  let isOn = false, heard, asked;
  try { isOn = localStorage.getItem("read") === "on"; } catch { /* Storage may be blocked. */ }
  const reads = () => isOn && speaker.voice();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];

  function describe(control) {
    heard?.classList.remove("heard");
    (heard = control).classList.add("heard");
    speaker.hush();
    const label = control.getAttribute("aria-label") || control.labels?.[0];
    speaker.say(label || (control.matches("[data-hear]") && control.closest("[data-read]")) || control);
  }

  // It listens on the window, so that it comes before anything that would act on the tap.
  addEventListener("click", (event) => {
    const control = event.target.closest(`${HEARD_FIRST}, .pick > input, .stepper button, summary`);
    if (!control || !reads() || control === heard || control.closest(".present")) return;
    // A key that presses a control has heard it already, or is Enter in a field.
    if (!event.detail) return;
    describe(control);
    if (!control.matches(HEARD_FIRST)) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  addEventListener("keyup", ({ key, target }) => {
    if (reads() && /^(Tab|Arrow)/.test(key) && target.matches("a, button, summary, .pick > input")) describe(target);
  });

  // Says the page's question, and whatever is marked `data-say`, unless it has just been said.
  function sayPage() {
    all("[data-read-aloud]").forEach((button) => button.setAttribute("aria-pressed", isOn));
    if (!reads()) return;
    const blocks = all("main .question[data-read], [data-say]");
    const lines = blocks.map((each) => each.dataset.say || speaker.wordsOf(each));
    const fresh = lines.filter((line) => !asked?.includes(line));
    // Words that come with a result wait until it has been said.
    if (asked && fresh.length && !document.querySelector(".tumbling")) speaker.hush();
    asked = lines;
    for (const line of fresh) speaker.say(line, blocks[lines.indexOf(line)]);
  }
  for (const change of ["DOMContentLoaded", "speech:ready", "htmx:afterSettle", "table:updated"]) document.addEventListener(change, sayPage);

  onClick("[data-read-aloud]", (button) => {
    if (!isOn && !speaker.voice()) return showNotice(document.getElementById("no-voice").innerHTML);
    isOn = !isOn;
    try { localStorage.setItem("read", isOn ? "on" : "off"); } catch { /* It lasts for this page. */ }
    speaker.hush();
    heard?.classList.remove("heard");
    heard = asked = null;
    if (isOn) speaker.say(button.dataset.on);
    sayPage();
  });

  document.addEventListener("table:replaced", ({ target: region, detail: { before } }) => {
    if (!reads()) return;
    const [was, now] = [before, region].map((each) => each.querySelector(".landed[data-throw]"));
    const state = (landed) => landed && landed.dataset.throw + landed.querySelector(".verdict")?.textContent;
    if (now && state(now) !== state(was)) speaker.say(all(".roller, .reckoning, .verdict", now).map(speaker.wordsOf).join(" "));
  });
  // What a screen reader is told, the child is told too: calls, presents and notices.
  for (const place of all("#announcer, .notices")) {
    new MutationObserver(() => reads() && place.textContent.trim() && speaker.say(place)).observe(place, { childList: true });
  }
  onClick(".present summary", (summary) => reads() && speaker.say(summary.parentNode.querySelector("[data-unwrapped]")));
}
