from unittest.mock import patch

import pytest
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from characters.models import Hero
from characters.rules.distant.traits import Trait
from characters.site import chance
from contests.models import Contest, Encounter, Event, Goal, Prepared, Roll, Seat, Table, Undo
from tests.kit import GM, HTMX, LoadedDice, text_of
from tests.pages import buttons_on, parse

pytestmark = pytest.mark.both_databases


def state_of_play():
    """All that a step of play can change, in either game."""
    rows = [model.objects.values() for model in (Roll, Contest, Goal, Encounter, Prepared)]
    rows += [Table.objects.values("stage", "clock", "feasting", "picture", "scene", "vote")]
    rows += [Hero.objects.values("data"), Seat.objects.values("roll")]
    return {each.model.__name__: list(each.order_by("pk")) for each in rows}


def test_undo_goes_back_a_step_at_a_time_and_the_log_shows_it(gm, pip, dice):
    gm.call(pip, kind="extended")
    called = state_of_play()
    dice.next(1, 2, 3)
    pip.answer("throw")
    thrown = state_of_play()
    pip.answer("complicate", pick="Sore arm")
    gm.undo()
    assert state_of_play() == thrown and "Undo: Pip’s Complication was taken back" in pip.sees()
    gm.undo()
    assert state_of_play() == called and "1 + 2 + 3 = 6 against 10 Narrow miss Undone" in pip.sees()
    gm.undo()
    assert "nothing to undo" in text_of(gm.undo())


def test_pauses_and_seats_are_not_undone(gm, pip):
    gm.call(pip)
    wren = gm.seat_child("Wren")
    gm.act("pause")
    gm.undo()
    assert pip.roll is None and wren.seat.is_seated and gm.table.paused


def test_a_double_tap_undoes_once(gm, pip):
    gm.call(pip)
    pip.answer("throw")
    seen = gm.table.number
    for _ in range(2):
        gm.act("undo", seen=seen)
    assert pip.roll.state == "called"


def test_a_roll_that_the_gm_has_not_seen_is_not_undone(gm, pip):
    gm.call(pip)
    seen = gm.table.number
    pip.answer("throw")
    assert "Something new" in text_of(gm.act("undo", seen=seen)) and pip.roll.faces


def test_a_hero_who_has_left_is_not_changed(gm, pip):
    gm.send("talent", f"seat={pip.key}", trait="burglary", name="Juggling")
    pip.post("seat-leave", pip.key)
    assert "stays as they are" in text_of(gm.undo()) and pip.hero.distant.grants
    assert "nothing to undo" in text_of(gm.undo())


def test_an_undo_never_leaves_the_turn_with_a_hero_who_has_gone(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended")
    dice.next(4, 4, 4)
    pip.answer("throw")
    pip.post("seat-leave", pip.key)
    for _ in range(2):
        gm.undo()
        assert wren.roll.state == "called" and not pip.roll.is_open


children = st.sampled_from([0, 1, 2])


class Evening(RuleBasedStateMachine):
    """Whatever is played, each Undo gives back exactly the state before the latest step."""

    def __init__(self):
        super().__init__()
        self.savepoint = transaction.savepoint()
        chance.source.seed(7)
        self.gm = GM()
        self.party = [self.gm.seat_child(name) for name in ("Pip", "Wren", "Moss")]
        self.party[2].tap("seat-adds-up", self.party[2].key, adds_up="yes")
        self.before_each_step = []

    def teardown(self):
        try:
            while self.before_each_step:
                self.undo()
        finally:
            transaction.savepoint_rollback(self.savepoint)

    def play(self, act):
        def steps():
            return Event.objects.filter(undo=Undo.STEP).count()

        before, count = state_of_play(), steps()
        act()
        # One tap may make two steps, as when a new call first keeps the last result.
        made = steps() - count
        self.before_each_step += [before, *[None] * (made - 1)] if made else []

    def answer(self, who, route, **data):
        if self.party[who].roll:
            self.play(lambda: self.party[who].answer(route, **data))

    @rule(
        who=st.sets(children, min_size=1),
        kind=st.sampled_from(["simple", "extended"]),
        trait=st.sampled_from(Trait),
    )
    def call(self, who, kind, trait):
        called = [self.party[each] for each in sorted(who)]
        self.play(lambda: self.gm.call(*called, kind=kind, trait=trait.value))

    @rule(who=children, then=st.sampled_from(["keep", "complicate", "pick"]), helped=st.booleans())
    def roll(self, who, then, helped):
        self.answer(who, "pick", help=["company-together"] * helped)
        self.answer(who, "throw")
        self.answer(who, "reveal")
        self.answer(who, then, pick="Hiccups")

    @rule(who=children)
    def mend(self, who):
        child = self.party[who]
        query = f"version={child.hero.version}"
        self.play(lambda: self.gm.tap("seat-deed", child.key, "mend", query=query, position=0))

    @rule(who=children, name=st.sampled_from(["Juggling", "Whistling"]))
    def give(self, who, name):
        query = f"seat={self.party[who].key}"
        self.play(lambda: self.gm.send("talent", query, trait="lineage", name=name))

    @rule(who=children, difficulty=st.integers(5, 30))
    def correct_and_strike(self, who, difficulty):
        child = self.party[who]
        if roll := child.roll:
            query = f"seat={child.key}&roll={roll.pk}"
            self.play(lambda: self.gm.send("correct", query, difficulty=difficulty))
            self.play(lambda: self.gm.act("strike", child.key, roll.pk, help="company-together"))

    @rule(who=children, ends=st.booleans())
    def steer(self, who, ends):
        if contest := Contest.objects.order_by("pk").last():
            self.play(lambda: self.gm.act("skip-turn", contest.pk, self.party[who].key))
            if ends:
                self.play(lambda: self.gm.act("end-contest", contest.pk, outcome="won"))

    @precondition(lambda self: self.before_each_step)
    @rule()
    def undo(self):
        assert "was taken back" in text_of(self.gm.undo())
        if (expected := self.before_each_step.pop()) is not None:
            assert state_of_play() == expected


@pytest.mark.django_db
def test_undo_returns_play_exactly_to_what_it_was():
    with patch.object(chance, "source", LoadedDice()):
        quick = settings(max_examples=15, stateful_step_count=14, phases=[Phase.generate])
        run_state_machine_as_test(Evening, settings=quick)


def press(person, route):
    button = next(each for each in buttons_on(parse(person.page().text)) if each.route == route)
    return person.client.post(button.address, button.data, headers=HTMX)


def goal_steps(gm, kay):
    yield gm.send("goal", title="Find the ring", size="worthy")
    yield press(kay, "take-up-goal")
    yield gm.send("complete", f"goal={Goal.objects.get().pk}", seats=[kay.key])
    yield gm.act("call-feast")
    yield kay.tap("feast", kay.key, glory=1)
    yield gm.act("end-feast")
    yield press(gm, "start-prepared")
    yield press(gm, "drop-goal")


def encounter_steps(gm, kay):
    yield gm.send("obstacle", ogre=2)
    yield press(kay, "vote-approach")
    yield press(gm, "set-base")
    yield press(gm, "to-fight")
    yield press(kay, "act")
    yield kay.answer("throw")
    yield press(gm, "aim")
    yield press(gm, "call-off")


def clock_steps(gm, kay):
    yield gm.act("march", 0, turns=3)
    yield gm.act("gm-halt", 3)
    yield gm.send("new-day")
    yield gm.act("march", 0, turns=1)


@pytest.mark.parametrize("steps", [goal_steps, encounter_steps, clock_steps])
def test_undo_returns_gold_and_glory_exactly_to_what_it_was(db, dice, steps):
    gm = GM("gold")
    kay = gm.seat_child("Kay")
    gm.act("load-adventure")
    history = [state_of_play()]
    for response in steps(gm, kay):
        history.append(state_of_play())
        assert history[-1] != history[-2], text_of(response)
    for before in reversed(history[:-1]):
        assert "was taken back" in text_of(gm.undo())
        assert state_of_play() == before
    assert "the picture" in text_of(gm.undo())
    assert "nothing to undo" in text_of(gm.undo())


class TestWordsThatWaitForTheGM:
    def complicate(self, gm, child, dice, words):
        gm.call(child)
        dice.next(1, 2, 3)
        child.answer("throw"), child.answer("complicate", typed=words)

    def test_they_leave_the_door_with_their_complication(self, gm, pip, wren, dice):
        self.complicate(gm, pip, dice, "Soggy socks")
        assert "Soggy socks" in gm.sees()
        gm.undo()
        assert "Soggy socks" not in gm.sees()
        pip.answer("complicate", typed="Soggy socks")
        assert "Soggy socks" not in wren.sees()

    def test_they_still_wait_while_the_sheet_has_them(self, gm, pip, wren, dice):
        for _ in range(2):
            self.complicate(gm, pip, dice, "Soggy socks")
        gm.undo()
        assert pip.seat.held_words == {"Soggy socks": True}
        assert "Soggy socks" not in wren.sees()

    def test_refused_words_stay_refused(self, gm, pip, dice):
        self.complicate(gm, pip, dice, "Soggy socks")
        gm.act("judge-words", pip.key, words="Soggy socks", answer="no")
        gm.undo()
        assert pip.seat.held_words == {"Soggy socks": False}
