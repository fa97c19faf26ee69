import pytest

from contests.models import Prepared
from tests.contests.games.gold_glory.encounters.kit import Host, say
from tests.contests.stage.kit import art_in, scene
from tests.kit import text_of
from tests.pages import parse, words_in

pytestmark = pytest.mark.both_databases


def ask(gm, **answers):
    gm.send(
        "vote", **{"title": "Now what?", "card_1": "Ask the wizard", "places": ["cave"]} | answers
    )
    return gm.table.vote and gm.table.vote["number"]


def cards(person, start="vote-"):
    buttons = parse(person.page().text).iterfind(".//button[@id]")
    return [words_in(each) for each in buttons if each.get("id").startswith(start)]


def test_faces_gather_and_only_the_gm_settles_it(gm, pip, wren):
    number = ask(gm)
    assert art_in(pip.page().text) == {"camp", "wizard", "cave"}
    pip.tap("vote", pip.key, number, card=0), wren.tap("vote", wren.key, number, card=1)
    assert cards(gm) == ["Ask the wizard Pip picks this.", "Cave Wren picks this."]
    pip.tap("vote", pip.key, number, card=1)
    assert cards(wren) == ["Ask the wizard", "Cave Pip picks this. Wren picks this."]
    gm.act("settle-vote", number, card=1)
    assert cards(pip) == [] and scene(pip).startswith("Cave.")
    assert "Now what?: The party chose: Cave" in text_of(pip.get("seat-story", pip.key))


def test_undo_opens_it_again_with_its_votes(gm, pip):
    number = ask(gm)
    pip.tap("vote", pip.key, number, card=1)
    gm.act("settle-vote", number, card=1), gm.act("settle-vote", number, card=0)
    assert "the choice of “Cave” was taken back" in text_of(gm.undo())
    assert cards(pip)[1] == "Cave Pip picks this." and scene(pip).startswith("Camp")
    assert "the vote was taken back" in text_of(gm.undo())


def test_a_late_tap_does_not_answer_the_next_vote(gm, pip):
    first = ask(gm)
    pip.tap("vote", pip.key, first, card=0)
    gm.act("call-off-vote", first)
    ask(gm)
    pip.tap("vote", pip.key, first, card=1), gm.act("settle-vote", first, card=1)
    assert cards(pip) == ["Ask the wizard", "Cave"]


def test_words_that_only_name_a_place_do_not_go_there(gm, pip):
    gm.act("settle-vote", ask(gm, card_1="Keep away from the castle"), card=0)
    assert scene(pip).startswith("Camp")


def test_bad_input_says_why(gm, pip):
    assert "2 to 5 cards, and this has 1" in text_of(gm.send("vote", card_1="Run"))
    places = ["cave", "beach", "ship", "hall", "fair"]
    assert "and this has 6" in text_of(gm.send("vote", card_1="Run", places=places))
    number = ask(gm)
    assert "not one of the cards" in text_of(pip.tap("vote", pip.key, number, card=2))
    assert "voting already" in text_of(gm.send("vote", places=places))


def test_a_vote_can_be_saved_for_later(gm, pip):
    assert not ask(gm, later="yes") and "wizard" not in pip.page().text
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert "Now what?" in pip.sees() and cards(pip) == ["Ask the wizard", "Cave"]


class TestAnObstacle:
    @pytest.fixture
    def gm(self, db, dice):
        return Host()

    def test_a_childs_tap_is_a_vote(self, gm, pip, wren):
        gm.meet(goblin=2)
        (
            say(pip, "vote-approach", approach="capture"),
            say(wren, "vote-approach", approach="capture"),
        )
        assert gm.obstacle.approach is None
        assert cards(gm, "way-capture")[0].endswith("Pip picks this. Wren picks this.")
        gm.rule("gm-approach", approach="capture")
        assert "picks this" not in gm.sees()
        say(wren, "vote-approach", approach="dispersal")
        assert gm.obstacle.approach == "capture" and "would like another way in" in gm.sees()

    def test_a_hero_alone_needs_no_vote(self, gm, pip, wren):
        gm.act("mark-absent", wren.key)
        gm.meet(goblin=2)
        say(pip, "vote-approach", approach="dispersal")
        assert (gm.obstacle.approach, gm.obstacle.leader) == ("dispersal", pip.seat.pk)
