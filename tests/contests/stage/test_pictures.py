import pytest

from contests.models import Prepared, Table
from tests.contests.games.gold_glory.encounters.kit import Host
from tests.contests.stage.kit import art_in, on_show, poses, scene
from tests.kit import text_of
from tests.pages import parse

pytestmark = pytest.mark.both_databases


def test_the_party_waits_by_the_fire(gm, pip, wren):
    assert scene(pip) == scene(gm) == "Camp, at night. Pip and Wren are here."


def test_a_picture_is_live_logged_and_undone(gm, pip):
    seen = gm.table.number
    gm.send("picture", place="cave", cast=["dragon", "bat"], things=["chest"], caption="Hello!")
    assert scene(pip).startswith("Cave. Dragon, Cave bat, ") and "chest" in scene(pip)
    assert art_in(pip.since(seen)) == {"cave", "dragon", "bat"}
    assert "A new picture: Hello!" in pip.sees()
    assert "the picture “Hello!” was taken back" in text_of(gm.undo())
    assert scene(pip) == "Camp, at night. Pip is here."


def test_sending_twice_shows_it_once(gm, pip):
    for _ in range(2):
        gm.send("picture", place="cave", once="abc")
    assert pip.sees().count("A new picture") == 1


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({}, "We need an answer for “Where”"),
        ({"place": "mars"}, "not one of the choices for “Where”"),
        ({"place": "cave", "cast": ["cat", "owl", "fox", "bat", "rat"]}, "room for 4 of the cast"),
        ({"place": "cave", "things": ["key", "gem", "map", "bell"]}, "room for 3 things"),
    ],
)
def test_a_bad_picture_says_why_and_keeps_the_caption(gm, answers, why):
    response = gm.send("picture", caption="Mind the step", **answers)
    assert response.status_code == 422 and why in text_of(response)
    assert 'value="Mind the step"' in response.text and gm.table.picture is None


def test_a_caption_stays_text(gm, pip):
    gm.send("picture", place="cave", caption='"><b>Boo')
    for page in (pip.page(), pip.get("seat-story", pip.key)):
        assert '"><b>Boo' not in page.text and '"><b>Boo' in text_of(page)


def test_a_saved_picture_reaches_nobody_until_it_is_started(gm, pip):
    gm.send("picture", place="ship", cast=["pirate"], caption="Ahoy", later="yes")
    assert "Picture: Ahoy" in gm.sees()
    for page in (pip.page().text, pip.since(0), gm.get("big-screen", gm.key).text):
        assert art_in(page) == {"camp"} and "Ahoy" not in page
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert scene(pip) == "Ship. Pirate. Pip is here."


def test_unknown_keys_are_drawn_as_neutral_ones(gm, pip):
    Table.objects.update(picture={"place": "mars", "cast": ["martian"], "things": ["ray"]})
    assert scene(pip).startswith("Misty place. Mystery monster, ")
    assert art_in(pip.page().text) == {"mist", "mystery"}


def test_the_roller_steps_forward_and_each_hero_shows_their_result(gm, pip, wren, dice):
    gm.set_options(complications=False)
    gm.call(pip)
    assert poses(wren) == {"Pip": "stand forward", "Wren": "stand"}
    dice.next(1, 1, 1, 6, 6, 6)
    pip.answer("throw")
    assert poses(wren) == {"Pip": "oops", "Wren": "stand"}
    gm.call(wren)
    wren.answer("throw")
    assert poses(pip) == {"Pip": "oops", "Wren": "cheer"}
    gm.send("picture", place="cave")
    assert poses(pip) == {"Pip": "stand", "Wren": "stand"}


def test_a_pose_does_not_give_away_a_sum_that_is_being_added_up(gm, pip, dice):
    pip.tap("seat-adds-up", pip.key, adds_up="yes")
    gm.call(pip)
    pip.answer("throw")
    assert poses(pip) == {"Pip": "stand forward"}


def test_a_new_picture_clears_old_results_but_not_dice_that_wait(gm, pip, wren, dice):
    gm.call(pip, wren)
    dice.next(1, 1, 1, 3, 3, 3)
    pip.answer("throw"), pip.answer("keep"), wren.answer("throw")
    gm.send("picture", place="cave")
    assert "Pip 3" not in on_show(wren) and "3 + 3 + 3 = 9" in on_show(pip)
    wren.answer("keep")
    gm.send("picture", place="beach")
    assert "miss" not in on_show(pip)
    gm.undo()
    assert "3 + 3 + 3 = 9" in on_show(pip)


def knot(person):
    return parse(person.page().text).findtext(".//*[@class='tug']//*[@class='knot']/text")


def test_a_contest_is_a_tug_of_war_with_whoever_is_in_the_picture(gm, pip, dice):
    assert knot(pip) is None
    gm.call(pip, kind="extended", difficulty=12)
    assert knot(pip) == "12" and "Stubborn boulder" in scene(pip)
    gm.send("picture", place="bridge", cast=["troll"])
    assert scene(pip) == "Stone bridge. Troll. Pip is here."
    dice.next(6, 6, 6)
    pip.answer("throw"), pip.answer("keep")
    assert knot(pip) == "7"


def test_a_secret_number_is_not_on_the_childrens_rope(gm, pip):
    gm.call(pip, kind="extended", difficulty=17, hidden="on")
    assert (knot(gm), knot(pip)) == ("17", "?")
    assert parse(pip.page().text).find(".//*[@class='tug']/svg/svg").get("x") == "50%"


class TestFoes:
    @pytest.fixture
    def gm(self, db, dice):
        return Host()

    def test_they_stand_in_the_picture_until_they_are_dealt_with(self, gm, pip):
        gm.send("picture", place="forest", cast=["goblin", "owl"])
        gm.meet(goblin=2, fight=True)
        assert scene(pip) == "Forest. Goblin ×2, Owl. Pip is here."
        gm.rule("dismiss-foe", 0)
        assert pip.page().text.count("is-out") == 1
        gm.rule("call-off")
        assert scene(pip) == "Forest. Goblin, Owl. Pip is here."

    def test_a_foe_of_the_gms_own_keeps_its_picture(self, gm, pip):
        gm.meet(name="Captain Snap", threat=3, picture="crab")
        assert art_in(pip.page().text) == {"camp", "crab"} and "Captain Snap" in scene(pip)
        gm.rule("call-off")
        chip = parse(gm.get("dialog", gm.key, "obstacle").text).find(".//*[@value='Captain Snap']")
        assert (chip.get("data-also-threat"), chip.get("data-also-picture")) == ("3", "crab")
        gm.meet(name="Captain Snap", threat=2)
        assert art_in(pip.page().text) == {"camp", "crab"}
        assert gm.table.own_foes == [{"name": "Captain Snap", "threat": 2, "picture": "crab"}]
