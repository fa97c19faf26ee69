"""What people do in a browser, by the words that they see."""

from urllib.parse import urlsplit

from django.urls import reverse
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

DISTANT, GOLD = "A Distant Inheritance", "Gold & Glory"
GAME_KEYS = {DISTANT: "distant", GOLD: "gold"}


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def tap(page, name, **options):
    button(page, name, **options).or_(page.get_by_role("link", name=name, **options)).first.click()


def post(page, path, **fields):
    """Sends a form with this page's cookies and draws nothing. Returns where it redirects to."""
    if "csrftoken" not in _cookies(page):
        page.request.get(reverse("host"))
    headers = {"X-CSRFToken": _cookies(page)["csrftoken"]}
    reply = page.request.post(path, form=fields, headers=headers, max_redirects=0)
    assert reply.status < 400, reply.text()
    return reply.headers.get("location")


def _cookies(page):
    return {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}


def open_table(page, game=DISTANT):
    """Goes straight to the desk of a new table. Returns the invite link."""
    page.goto(post(page, reverse("host"), game=GAME_KEYS[game], name="Our adventure"))
    return page.get_by_label("Invite link").input_value()


def open_table_by_tapping(page, game=DISTANT):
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
    """Goes straight to a seat, with a surprise hero. Returns the hero's name."""
    code, table = key_in(invite), key_in(gm.url)
    hero = key_in(post(child, reverse("invite-make", args=[code])))
    post(child, reverse("hero-surprise", args=[hero]))
    name = child.request.get(reverse("hero-copy", args=[hero])).json()["name"]
    if place(gm, name).count():
        return join(gm, child, invite)  # Tests tell heroes apart by name.
    seat = post(child, reverse("invite-ask", args=[code]), hero=hero)
    post(gm, reverse("let-in", args=[table, key_in(seat)]))
    child.goto(seat)
    expect(place(gm, name).locator("[data-state=here]")).to_be_attached()
    return name


def key_in(address):
    return urlsplit(address).path.split("/")[2]


def join_by_tapping(gm, child, invite):
    child.goto(invite)
    tap(child, "Make a hero")
    tap(child, "Surprise me")
    asking = child.locator("form", has=button(child, "Ask to join")).first
    name = asking.locator(".name").inner_text()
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


def call(gm, name, what=None, *, with_a_choice=False):
    """With a choice, A Distant Inheritance offers a Complication whatever a new hero throws."""
    tap(place(gm, name), "Call a roll")
    if what:
        dialog(gm).get_by_role("radio", name=what).check()
    if with_a_choice:
        dialog(gm).get_by_role("spinbutton", name="Difficulty").fill("16")
    send(gm)


def roll(child):
    tap(child, "Roll", exact=True)


def keep(child):
    """Keeps the result, unless it left no choice and so has settled by itself."""
    expect(child.locator("form.calling, form.adding")).to_have_count(0)
    if button(child, "Keep it", exact=True).count():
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
    """The text of each sheet of paper."""
    # A page's heading shows before the rest of it has arrived.
    page.wait_for_load_state()
    with PdfDocument(page.pdf(format=paper)) as pdf:
        return [each.get_textpage().get_text_range() for each in pdf]
