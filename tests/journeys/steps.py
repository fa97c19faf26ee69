"""What people do in a browser, by the words that they see."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

DISTANT, GOLD = "A Distant Inheritance", "Gold & Glory"


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def tap(page, name, **options):
    button(page, name, **options).or_(page.get_by_role("link", name=name, **options)).first.click()


def open_table(page, game=DISTANT):
    """Returns the invite link."""
    page.goto("/")
    tap(page, "Host a table")
    page.get_by_role("radio", name=game).check()
    tap(page, "Open the table")
    return page.get_by_label("Invite link").input_value()


def let_in(gm, child):
    tap(gm, "Let in")
    expect(child.get_by_role("log")).to_be_attached()
    expect(button(gm, "Let in")).to_have_count(0)


def join(gm, child, invite):
    """With a surprise hero made on the way. Returns the hero's name."""
    child.goto(invite)
    tap(child, "Make a hero")
    tap(child, "Surprise me")
    asking = child.locator("form", has=button(child, "Ask to join")).first
    name = asking.locator(".hero-link b").inner_text()
    tap(asking, "Ask to join")
    let_in(gm, child)
    return name


def place(gm, name):
    """A hero's place on the GM's desk."""
    return gm.locator(".place", has_text=name)


def dialog(page):
    return page.get_by_role("dialog")


def send(page, words="Send"):
    tap(dialog(page), words, exact=True)
    expect(dialog(page)).to_be_hidden()


def call(gm, name, what=None):
    tap(place(gm, name), "Call a roll")
    if what:
        dialog(gm).get_by_role("radio", name=what).check()
    send(gm)


def roll(child):
    tap(child, "Roll", exact=True)


def keep(child):
    tap(child, "Keep it", exact=True)
    expect(button(child, "Keep it", exact=True)).to_have_count(0)


def enter_dice(page, choose):
    """Fills the open real-dice dialog. `choose` turns the number of dice into their faces."""
    rows = dialog(page).locator(".faces")
    expect(rows.first).to_be_visible()
    for row, face in zip(rows.all(), choose(rows.count()), strict=True):
        row.get_by_label(str(face)).check()
    send(page)


def set_option(gm, label, on=True):
    desk = gm.url
    gm.goto(f"{desk}settings/")
    gm.get_by_label(label).set_checked(on)
    tap(gm, "Save", exact=True)
    expect(gm.get_by_text("Saved.")).to_be_visible()
    gm.goto(desk)


def printed(page, paper="A4"):
    return PdfReader(BytesIO(page.pdf(format=paper))).pages
