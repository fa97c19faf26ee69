"""One browser with two tabs open, or shared by two people."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import tap


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def open_notes(desk):
    desk.get_by_text("Notes", exact=True).click()
    return desk.get_by_label("Private notes")


def test_notes_save_themselves_and_two_tabs_lose_nothing(new_page):
    first = new_page()
    steps.open_table(first)
    second = second_tab(first)
    here, there = open_notes(first), open_notes(second)
    here.press_sequentially("The miller ")
    expect(there).to_have_value("The miller")
    here.press_sequentially("is a dragon")
    expect(there).to_have_value("The miller is a dragon")

    second.route("**/notes/", lambda route: route.abort())
    there.fill("The miller is a dragon\nHe owns a goat")
    expect(second.get_by_text("Not saved yet")).to_be_visible()
    with first.expect_response("**/notes/"):
        here.fill("Owls\nThe miller is a dragon")
    second.unroute("**/notes/")
    both = "Owls\nThe miller is a dragon\nHe owns a goat"
    for field in (there, here):
        expect(field).to_have_value(both)

    there.press_sequentially("!")
    typed = there.input_value()
    second.goto("/")
    expect(here).to_have_value(typed)


def test_a_second_desk_follows_the_name_and_the_invite(new_page):
    desk = new_page()
    old = steps.open_table(desk)
    settings = second_tab(desk)
    settings.goto(f"{desk.url}settings/")
    settings.get_by_label("Table name").fill("The New Mill")
    tap(settings, "Save", exact=True)
    expect(desk.get_by_role("heading", level=1)).to_have_text("The New Mill")
    expect(desk).to_have_title("The New Mill · Hearthroll")
    tap(settings, "Replace the invite")
    expect(desk.get_by_label("Invite link")).not_to_have_value(old)
    fresh = second_tab(desk).get_by_label("Invite link").input_value()
    expect(desk.get_by_label("Invite link")).to_have_value(fresh)


def test_siblings_get_a_switch_and_come_back_with_a_closed_table(new_page):
    gm, tablet = new_page(), new_page()
    code, table = steps.key_in(steps.open_table(gm)), steps.key_in(gm.url)
    seats = []
    for _ in range(2):
        hero = steps.key_in(steps.post(tablet, reverse("invite-make", args=[code])))
        steps.post(tablet, reverse("hero-surprise", args=[hero]))
        seats.append(steps.post(tablet, reverse("invite-ask", args=[code]), hero=hero))
    first, second = map(steps.key_in, seats)
    tablet.goto(seats[1])
    steps.post(gm, reverse("let-in", args=[table, first]))
    tap(tablet, "Play as")
    expect(tablet.get_by_role("log")).to_be_attached()
    switch = tablet.get_by_role("navigation", name="Whose turn is it?").get_by_role("link")
    steps.post(gm, reverse("let-in", args=[table, second]))
    expect(switch).to_have_count(2)

    steps.post(gm, reverse("delete-table", args=[table]))
    expect(tablet.get_by_role("heading", name="This table has closed")).to_be_visible()
    tap(gm, "Bring back")
    expect(switch).to_have_count(2)
    steps.post(gm, reverse("remove", args=[table, second]))
    expect(switch).to_have_count(0)
