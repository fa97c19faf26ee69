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
OFF_THE_SCREEN = """() => [...document.querySelectorAll("button, a, input, summary")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => each.getBoundingClientRect().right > innerWidth + 1
    || each.getBoundingClientRect().left < -1)
  .map((each) => each.outerHTML.slice(0, 120))"""
WORDS_OUTSIDE = """() => [...document.querySelectorAll(".button, .chip, .card")]
  .filter((each) => each.checkVisibility() && each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.innerText)"""
SQUEEZED = """() => [...document.querySelectorAll("h1, h2, h3, p, b, small, label, td, th")]
  .filter((each) => each.offsetWidth > 1 && each.offsetWidth < 60 && each.offsetHeight > 160)
  .filter(function isShown(each) {  // What is only for a screen reader is clipped away.
    return !each || (getComputedStyle(each).clipPath === "none" && isShown(each.parentElement));
  })
  .map((each) => each.outerHTML.slice(0, 120))"""


def faults(page):
    """Whatever axe finds, any target under 44 px, and any sideways scrolling."""
    page.evaluate(SETTLE)
    return axe_faults(page, runOnly=WCAG) + layout_faults(page)


def axe_faults(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    options |= {"resultTypes": ["violations"]}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]


def assert_usable(*pages):
    """Axe's usual rules hold, and nothing scrolls sideways."""
    for page in pages:
        page.evaluate(SETTLE)
        assert not page.evaluate(SPILLS), page.url
        assert axe_faults(page) == [], page.url


def layout_faults(page):
    page.evaluate(SETTLE)
    found = [f"too small: {each}" for each in page.evaluate(SMALL_TARGETS)]
    return found + ["scrolls sideways"] * page.evaluate(SPILLS)


def large_letter_faults(page):
    """With the browser's own font at 32 px, nothing scrolls sideways and every control shows."""
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    found = [f"off the screen: {each}" for each in page.evaluate(OFF_THE_SCREEN)]
    found += [f"a letter to a line: {each}" for each in page.evaluate(SQUEEZED)]
    found += ["scrolls sideways with large letters"] * page.evaluate(SPILLS)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return found
