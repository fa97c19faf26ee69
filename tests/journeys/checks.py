"""What must hold on every screen."""

from axe_playwright_python.sync_playwright import Axe

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
SETTLE = "() => Promise.allSettled(document.getAnimations().map((each) => each.finished))"
SMALL_TARGETS = """() => [...document.querySelectorAll(
    "button, summary, a.button, a.card, a.cue, .pick > input, [type=text], [type=number]")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .map((each) => [each.outerHTML.slice(0, 120), each.getBoundingClientRect()])
  .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
  .map(([html, box]) => `${Math.round(box.width)}x${Math.round(box.height)} ${html}`)"""
SPILLS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((each) => each.scrollWidth > each.clientWidth)"""


def faults(page):
    """Whatever axe finds, any target under 44 px, and any sideways scrolling."""
    page.evaluate(SETTLE)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    options = {"runOnly": WCAG, "resultTypes": ["violations"]}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    found = [
        f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
    return found + layout_faults(page)


def layout_faults(page):
    page.evaluate(SETTLE)
    found = [f"too small: {each}" for each in page.evaluate(SMALL_TARGETS)]
    return found + ["scrolls sideways"] * page.evaluate(SPILLS)
