"""After any steps, a screen left open equals the same screen freshly loaded.

The screens here are parsed pages that take their polls as static/js/regions.js does. The steps are
whatever their controls offer. tests/journeys/test_any_steps.py does the same in a browser.
"""

from random import Random

import pytest
from django.urls import reverse

from contests.live.publishing import Update
from tests.kit import GM, HTMX, Child
from tests.pages import parse
from tests.wandering import GAMES, OPENINGS, Wanderer, answers, begin, differences, offers_on

# They are Hebrew so that test_isolation.py can find them on a page.
NAMES = ("שרה", "דוד", "נועה")


def is_redrawn_by_its_own_script(element):
    """Only the test in a browser can compare these."""
    is_fetched = "table:replaced" in element.get("hx-trigger", "")
    return is_fetched or element.tag == "title"


class Screen:
    def __init__(self, person, route, *args):
        self.client, self.address = person.client, reverse(route, args=args)
        self.show(self.fresh())

    def fresh(self, address=None):
        return parse(self.client.get(address or self.address, follow=True).text)

    def show(self, page):
        self.page, self.live = page, page.find(".//*[@data-live]")

    def poll(self):
        """A page that is not live claims nothing about the table, so it is just loaded again."""
        if self.live is None:
            self.show(self.fresh())
            return
        address, seen = self.live.get("data-live"), self.live.get("data-seen")
        reply = self.client.get(f"{address}{seen}/", {"stamp": self.live.get("data-stamp", "")})
        if reply.status_code == 404:
            self.show(self.fresh())
        elif (message := parse(reply.text).find("*[@data-number]")) is not None:
            self.live.set("data-seen", message.get("data-number"))
            self.live.set("data-stamp", message.get("data-stamp", ""))
            for field in self.page.iterfind(".//*[@data-tracks-seen]"):
                field.set("value", message.get("data-number"))
            for part in message:
                (self.add_to_log if part.get("data-log") else self.replace_region)(part)

    def replace_region(self, part):
        name, version = part.get("data-region"), part.get("data-version")
        for region in self.page.findall(f".//*[@data-region='{name}']"):
            if region.get("data-version") != version:
                for outer in self.page.findall(".//*[@data-region]"):
                    if region in outer.iter():
                        outer.set("data-version", "")
                region.text, region[:] = part.text, part[:]
                region.set("data-version", version)

    def add_to_log(self, part):
        if (log := self.page.find(".//*[@id='log']")) is None:
            return
        if part.get("data-log") == "replace":
            log[:] = []
        for day in reversed(part):
            if len(log) and log[0].get("data-day") == day.get("data-day"):
                log[0].find("ol")[:0] = day.find("ol")[:]
            else:
                log.insert(0, day)

    def faults(self):
        self.poll()
        return differences(self.page, self.fresh(), without=is_redrawn_by_its_own_script)


def take_a_step(screens, wanderer):
    offers = [each for s in screens for each in offers_on(s.page, s.client, s.address)]
    chosen = wanderer.choose(offers)
    wanderer.note(offers)
    # A menu leads to a dialog, whose form may come back with a complaint.
    for _ in range(5):
        if not chosen:
            return
        address, (client, button) = chosen
        if button:
            reply = client.post(address, answers(button, wanderer.chance), headers=HTMX)
        else:
            reply = client.get(address, headers=HTMX, follow=True)
        assert reply.status_code < 500
        yield (shown := parse(reply.text))
        chosen = wanderer.choose(list(offers_on(shown, client, address)))


def open_screens(game, opening=None):
    """Two desks' worth of GM, a child, siblings on one tablet, sheets and the big screen."""
    gm = GM(game)
    gm.set_options(real_dice=True)
    child, elder, younger = gm.seat_child(NAMES[0]), gm.seat_child(NAMES[1]), Child()
    younger.client, younger.device = elder.client, elder.device
    younger.ask(gm.table, younger.make_hero(NAMES[2], game))
    begin(gm, opening, child, elder)
    return [
        Screen(gm, "table", gm.key),
        Screen(gm, "big-screen", gm.key),
        Screen(gm, "seat", elder.key),
        Screen(child, "seat-sheet", child.key),
        *(Screen(each, "seat", each.key) for each in (child, elder, younger)),
    ]


def wander(game, seed, steps, opening=None):
    screens, wanderer = open_screens(game, opening), Wanderer(Random(seed))
    for _ in range(steps):
        list(take_a_step(screens, wanderer))
        for screen in screens:
            # Now and then a screen misses a step, and later catches up on several at once.
            if wanderer.chance.random() < 0.8:
                faults = screen.faults()
                assert not faults, f"{screen.address} after {wanderer.taken[-6:]}\n{faults}"
    return wanderer.taken


@pytest.mark.parametrize("game", GAMES)
def test_every_open_screen_equals_a_fresh_one(db, dice, game):
    assert len(set(wander(game, seed=0, steps=25))) > 12


@pytest.mark.slow
@pytest.mark.parametrize(("game", "opening"), OPENINGS)
def test_every_open_screen_equals_a_fresh_one_all_evening(db, dice, game, opening):
    assert {"throw", "undo"} <= set(wander(game, seed=3, steps=70, opening=opening))


def test_a_region_that_misses_a_topic_is_found(db, dice, monkeypatch):
    touches = Update._touches
    monkeypatch.setattr(
        Update,
        "_touches",
        lambda self, region, *seat: region.name != "turn" and touches(self, region, *seat),
    )
    with pytest.raises(AssertionError, match="left open"):
        wander("distant", seed=0, steps=25)
