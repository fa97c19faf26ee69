import pytest

from contests.live import presence
from contests.models import Contest
from tests.contests.games.gold_glory.encounters.kit import Host, say
from tests.contests.games.gold_glory.kit import purse
from tests.contests.stage.kit import scene
from tests.kit import text_of
from tests.pages import parse

pytestmark = pytest.mark.both_databases


def ticked(gm, dialog, **query):
    page = parse(gm.get("dialog", gm.key, dialog, **query).text)
    return [
        e.get("value") for e in page.iterfind(".//input[@name='seats']") if "checked" in e.attrib
    ]


def test_it_starts_from_who_is_connected_and_whom_the_gm_plays(gm, pip, wren, monkeypatch):
    monkeypatch.setattr(presence, "_polled", {})
    gm.send("ready-made")
    wren.since(0)
    assert ticked(gm, "begin-evening") == [wren.key, gm.table.seats.latest("pk").key]


def test_an_absent_hero_is_left_out_until_one_tap_brings_them(gm, pip, wren):
    gm.send("begin-evening", seats=[pip.key])
    assert ticked(gm, "call") == [pip.key] and scene(pip).endswith("Pip is here.")
    assert gm.call(wren).status_code == 422 and "I am here!" in wren.sees()
    wren.tap("arrive", wren.key), wren.tap("arrive", wren.key)
    assert ticked(gm, "call") == [pip.key, wren.key] and pip.sees().count("Wren is here!") == 1


def test_a_contest_passes_over_whoever_goes_and_takes_them_back(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended")
    gm.act("mark-absent", pip.key)
    assert wren.roll.is_open and not pip.roll.is_open
    dice.next(3, 3, 3, 3, 3, 3)
    wren.answer("throw"), wren.answer("keep")
    assert wren.roll.is_open
    gm.tap("arrive", pip.key)
    wren.answer("throw"), wren.answer("keep")
    assert pip.roll.is_open


def test_a_late_child_joins_the_partys_contest(gm, pip, wren):
    gm.act("mark-absent", wren.key)
    gm.call(pip, kind="extended")
    wren.tap("arrive", wren.key)
    assert Contest.objects.get().order == [pip.seat.pk, wren.seat.pk]


def test_landed_dice_count_and_undo_never_waits_for_an_absent_hero(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended")
    dice.next(5, 5, 5)
    pip.answer("throw")
    gm.act("mark-absent", pip.key)
    assert Contest.objects.get().state["number"] == 5
    for _ in range(2):
        gm.undo()
        assert pip.seat.absent and wren.roll.is_open and not pip.roll.is_open


def test_nobody_here_is_said_kindly(gm, pip):
    gm.act("load-adventure"), gm.act("mark-absent", pip.key)
    assert "Nobody is here today" in text_of(gm.act("start-prepared", gm.table.prepared.first().pk))
    assert "We need an answer for “Here today”" in text_of(gm.send("begin-evening"))


class TestInGoldAndGlory:
    @pytest.fixture
    def gm(self, db, dice):
        return Host()

    def test_an_absent_hero_is_not_paid(self, gm, pip, wren):
        gm.offer(), gm.act("mark-absent", wren.key)
        before, goal = (purse(pip), purse(wren)), gm.newest_goal
        assert ticked(gm, "complete", goal=goal) == [pip.key]
        gm.complete(goal, pip)
        assert purse(pip) != before[0] and purse(wren) == before[1]
        assert "Every hero gets" not in pip.sees()

    def test_a_fight_neither_waits_for_them_nor_hurts_them(self, gm, pip, wren):
        gm.meet(ogre=1, fight=True)
        say(pip, "act", 1, deed="wait:::")
        assert gm.fight.turn == "heroes"
        gm.act("mark-absent", wren.key)
        assert gm.fight.turn == "foes" and gm.attack(foe_0=wren).status_code == 422

    def test_they_may_use_their_sheet_but_not_play(self, gm, pip, wren):
        gm.act("mark-absent", wren.key)
        gm.meet(goblin=2)
        assert "not playing today" in text_of(say(wren, "vote-approach", approach="capture"))
        assert "nothing that can help" in text_of(wren.get("aid-cards", wren.key))
        assert wren.do("practice", skill="athletics").status_code == 200
