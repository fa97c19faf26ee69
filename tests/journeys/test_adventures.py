"""Each game's first adventure, from its first scene to an ending, with whatever the dice bring."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from contests.engine.games import GAMES
from tests.journeys import steps
from tests.journeys.steps import button, tap
from tests.kit import text_of

pytestmark = pytest.mark.slow
MOST_LOOKS = 1500


class Wire:
    """All that the server sends to a page."""

    def __init__(self, page):
        self.replies, self.frames = [], []
        page.on("requestfinished", self._keep_reply)
        page.on("websocket", lambda ws: ws.on("framereceived", lambda got: self.frames.append(got)))

    def _keep_reply(self, request):
        # A redirect, or a reply with no content, has no body to read.
        with suppress(Error):
            if request.resource_type in ("document", "xhr", "fetch"):
                self.replies.append(request.response().text())

    def carried(self, pattern):
        """Which of the two ways brought it, as markup or as words."""
        return {
            way
            for way in ("replies", "frames")
            for sent in getattr(self, way)
            if re.search(pattern, f"{sent} {text_of(sent)}", re.IGNORECASE)
        }


class Evening:
    """A GM, two children and a big screen, with the adventure loaded. `way` is its scenes' ids."""

    def __init__(self, new_page, game, name, way):
        self.adventure = GAMES[game].scenes.shipped[0]
        self.gm, self.children = new_page(), [new_page(320, 640), new_page(640, 720)]
        self.desk_wire, self.wires = Wire(self.gm), [Wire(each) for each in self.children]
        invite = steps.open_table(self.gm, name)
        tap(self.gm, "Load the adventure")
        self.names = [steps.join(self.gm, child, invite) for child in self.children]
        self.screen = self.gm.context.new_page()
        self.wires.append(Wire(self.screen))
        self.screen.goto(f"{self.gm.url}big-screen/")
        self.way = [self.adventure.scene(id) for id in way.split()]
        self.ahead = list(self.way)

    def open_scene(self):
        scene = self.ahead[0]
        self.panel = self.gm.locator(".in-play")
        expect(self.panel).to_contain_text(scene.read)
        for later in self.ahead:
            self.assert_kept_back(re.escape(later.title))
        for page in (*self.children, self.screen):
            expect(page.get_by_role("region", name="Scene")).to_contain_text(scene.picture.caption)
        for later in self.ahead[1:]:
            self.assert_kept_back(re.escape(later.picture.caption))

    def start(self):
        self.open_scene()
        tap(self.panel, "Start", exact=True)
        expect(self.panel).to_contain_text("Show the opening again")

    def choose(self, card):
        self.start()
        tap(self.children[0], card)
        vote = self.gm.get_by_role("region", name="Vote")
        expect(button(vote, card)).to_contain_text(self.names[0])
        tap(vote, card)
        expect(self.panel.locator(".happened")).to_contain_text(card)
        self.finish()

    def finish(self):
        self.ahead.pop(0)
        tap(self.panel, "Next scene" if self.ahead else "The end")

    def everyone_rolls(self):
        for child in self.children:
            steps.roll(child)
            steps.keep(child)

    def play_until(self, ending, *choices):
        """Taps whatever comes up on any screen, since the dice decide whose turn it is."""
        names = re.compile("^(" + "|".join(("Roll$", "Keep it$", *choices)) + ")")
        for _ in range(MOST_LOOKS):
            if ending.is_visible():
                return
            for page in (*self.children, self.gm):
                # A push may take the button away between the look and the tap.
                with suppress(Error):
                    if button(page, names).count():
                        button(page, names).first.click(timeout=2000)
        raise AssertionError(f"The scene never ended:\n{self.gm.locator('main').inner_text()}")

    def roll_undo_and_roll_again(self):
        first = self.children[0]
        steps.roll(first)
        expect(self.gm.get_by_role("status")).to_contain_text(self.names[0])
        tap(self.gm, "Undo")
        for page in (*self.children, self.screen):
            expect(page.get_by_role("log")).to_contain_text("roll was taken back")
        self.everyone_rolls()

    def roll_against_a_secret(self, label, number, hide=None):
        """No other roll has this number, so a leak cannot be mistaken for anything else."""
        self.open_scene()
        tap(self.panel, "Adjust")
        steps.dialog(self.gm).get_by_role("spinbutton", name=label, exact=True).fill(str(number))
        if hide:
            steps.dialog(self.gm).get_by_text("Secrets").click()
            steps.dialog(self.gm).get_by_label(hide).check()
        steps.send(self.gm)
        told = rf"(against|target|difficulty|need\w*)\W{{1,4}}{number}\b"
        for child in self.children:
            expect(child.locator(".calling")).to_contain_text("secret", ignore_case=True)
            child.reload()
        self.everyone_rolls()
        for page in (self.gm, self.screen, *self.children):
            page.reload()
        assert self.desk_wire.carried(told) == {"replies", "frames"}
        for wire in self.wires:
            assert wire.carried(re.escape(self.ahead[0].title)) == {"replies", "frames"}
        self.secret = told

    def assert_kept_back(self, pattern):
        assert not any(wire.carried(pattern) for wire in self.wires), pattern

    def read_the_story(self):
        expect(self.gm.get_by_text(f"You have finished {self.adventure.title}!")).to_be_visible()
        self.assert_kept_back(self.secret)
        for scene in self.adventure.scenes:
            for words in filter(None, (scene.read, scene.note, scene.outcomes[-1].words)):
                self.assert_kept_back(re.escape(words[:40]))
        tap(self.gm, "Print your story")
        expect(self.gm.get_by_role("heading", name="The story so far")).to_be_visible()
        story = self.gm.locator("article").inner_text()
        assert not re.search(self.secret, story, re.IGNORECASE)
        assert all((scene.read in story) == (scene in self.way) for scene in self.adventure.scenes)
        return story


def share_a_contest(evening):
    evening.start()
    contest = evening.screen.get_by_role("region", name="Contest 1")
    expect(contest).to_contain_text(evening.ahead[0].title)
    for name in evening.names:
        expect(contest).to_contain_text(name)
    evening.play_until(button(evening.gm, "Put it away"))
    expect(contest).to_contain_text(re.compile("The heroes (win|lose)"))
    evening.finish()


def test_the_morning_bell(new_page):
    way = "clues goose flock pillows tiptoe button rattle ride"
    evening = Evening(new_page, "distant", steps.DISTANT, way)
    first, second = evening.children

    evening.start()
    evening.roll_undo_and_roll_again()
    evening.finish()

    evening.start()
    steps.roll(first)
    steps.keep(first)
    expect(button(second, "Roll", exact=True)).to_have_count(0)
    evening.finish()

    evening.choose("Pillow fight!")
    share_a_contest(evening)

    evening.roll_against_a_secret("Difficulty", 29)
    evening.finish()

    evening.choose("Make her a new rattle")

    evening.start()
    evening.everyone_rolls()
    evening.finish()

    share_a_contest(evening)

    story = evening.read_the_story()
    assert all(scene.title in story for scene in evening.way)


def test_the_runaway_pie(new_page):
    way = "goal crumbs way mushrooms knights pie home prize feast"
    evening = Evening(new_page, "gold", steps.GOLD, way)
    gm, (first, second) = evening.gm, evening.children

    evening.start()
    tap(first, "Take it up")
    expect(second.get_by_text("Taken up")).to_be_visible()
    evening.finish()

    evening.start()
    evening.roll_undo_and_roll_again()
    evening.finish()

    evening.choose("Through Grumble Wood")
    evening.start()
    tap(first, "Scare them off")
    expect(button(gm, "Scare them off")).to_contain_text(evening.names[0])
    tap(gm, "Scare them off")
    tap(first, "I will lead")
    tap(second, "I will help")
    evening.play_until(button(gm, "On with the story"), "We agree")
    evening.finish()

    evening.start()
    expect(evening.screen.get_by_role("heading", name="Round 1")).to_be_visible()
    evening.play_until(button(gm, "On with the story"), "Attack ", "Foes attack!")
    evening.finish()

    evening.roll_against_a_secret("Hits needed", 7, hide="Hide the hits needed")
    evening.finish()

    evening.choose("March back to the fair")
    evening.start()
    evening.finish()

    evening.start()
    tap(first, "Pay 50 Gold for 2 Glory")
    expect(first.get_by_text("You have 5 Glory.")).to_be_visible()
    evening.finish()

    story = evening.read_the_story()
    for told in ("took up a goal", "Gingerbread knight", "A golden pie dish", "feasted: 50 Gold"):
        assert told in story
