import pytest

from characters.rules.distant.traits import Trait
from contests import limits
from contests.models import Event, Roll
from tests.kit import text_of

pytestmark = pytest.mark.both_databases


def test_every_screen_shows_the_sum_the_target_and_the_band(gm, pip, wren, dice):
    gm.call(pip, title="Climb the wall", difficulty=15, clever_plan=True)
    dice.next(4, 2, 5)
    pip.answer("throw")
    for screen in (gm.sees(), pip.sees(), wren.sees(), text_of(gm.get("big-screen", gm.key))):
        assert "4 + 2 + 5 = 11 Target 10 Difficulty 15, Clever plan −5 Narrow success" in screen
        assert "Climb the wall" in screen


def test_the_preview_is_the_roll_around_five_dice(gm, pip):
    gm.call(pip, difficulty=20, extra_things=1, armour=True, trait="warcraft")
    pip.answer("pick", help=["talent-warcraft", "company-together"])
    preview = "Target 15 Difficulty 20, Many things at once +5, Armour −5, Spare dice −5"
    assert preview in pip.sees() and 'aria-label="5 dice"' in pip.page().text
    assert "Ticked: Sword Play ✕ Company: all together" in gm.sees()
    pip.answer("throw")
    assert len(pip.roll.faces) == 5 and preview in pip.sees()


def test_ticks_sent_with_the_tap_count(gm, pip):
    gm.call(pip)
    pip.answer("throw", picked="yes", help="talent-athletics")
    assert len(pip.roll.faces) == 4


def test_two_talents_are_refused_and_nothing_is_thrown(gm, pip):
    gm.call(pip, trait="warcraft")
    both = ["talent-warcraft", "talent-inherited-0-2"]
    assert "just one Talent" in text_of(pip.answer("throw", picked="yes", help=both))
    assert pip.roll.faces == []


def test_five_taps_make_one_roll(gm, pip):
    gm.call(pip)
    replies = [(pip.answer("throw").status_code, pip.roll.faces) for _ in range(5)]
    assert replies == [replies[0]] * 5
    assert Event.objects.filter(kind="throw").count() == 1


def test_a_call_sent_twice_is_made_once(gm, pip):
    gm.call(pip, once="abc")
    pip.answer("throw")
    gm.call(pip, once="abc")
    assert Roll.objects.count() == 1 and pip.roll.state == "revealed"


def test_a_tap_on_an_old_call_does_not_answer_the_new_one(gm, pip):
    gm.call(pip)
    old = pip.roll.pk
    gm.call(pip, trait="burglary")
    pip.tap("throw", pip.key, old)
    assert pip.roll.state == "called" and not Event.objects.filter(kind="throw")


def test_a_plain_form_works_and_returns_to_the_table(gm, pip):
    gm.call(pip)
    assert pip.post("throw", pip.key, pip.roll.pk).url == f"/seats/{pip.key}/"
    assert pip.roll.faces


def test_pages_hold_a_csrf_token_and_pushes_hold_none(gm, pip):
    seen = gm.table.number
    gm.call(pip)
    assert "csrfmiddlewaretoken" in pip.page().text and "token-goes-here" not in pip.page().text
    assert "Roll" in pip.since(seen) and "csrfmiddlewaretoken" not in pip.since(seen)


def test_a_group_call_gives_each_their_own_result(gm, pip, wren, dice):
    gm.call(pip, wren)
    dice.next(6, 6, 6, 1, 1, 1)
    pip.answer("throw"), wren.answer("throw")
    assert "18 · Success" in wren.sees() and "3 · Miss" in pip.sees()


def test_the_gm_sees_who_has_waited_longest(gm, pip, wren):
    gm.call(pip)
    assert "Wren has waited longest" in gm.sees()
    gm.call(wren)
    assert "Pip has waited longest" in gm.sees()


def test_a_complication_adds_five_then_counts_until_mended(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 2, 3)
    pip.answer("throw")
    assert "Narrow miss turns into Narrow success" in pip.sees()
    pip.answer("complicate", pick="Sprained ankle")
    assert "1 + 2 + 3 + 5 = 11 Target 10" in pip.sees()
    gm.call(pip)
    assert "Target 15 Difficulty 10, Complications +5" in pip.sees()
    assert "Ask your GM" in text_of(pip.do("mend", position=0))
    gm.tap("seat-deed", pip.key, "mend", query=f"version={pip.hero.version}", position=0)
    assert "Target 10 Roll" in pip.sees()


def test_a_complication_is_taken_once(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 2, 3)
    pip.answer("throw")
    for _ in range(2):
        pip.answer("complicate", typed="Lost a sock")
    assert len(pip.hero.distant.complications) == 1


@pytest.mark.parametrize(
    ("faces", "difficulty", "offered", "put_forward"),
    [((1, 2, 3), 10, True, True), ((4, 4, 4), 10, True, False), ((1, 1, 1), 30, False, False)],
)
def test_the_offer_is_put_forward_tucked_away_or_absent(
    gm, pip, dice, faces, difficulty, offered, put_forward
):
    gm.call(pip, difficulty=difficulty)
    dice.next(*faces)
    pip.answer("throw")
    page = pip.page().text
    assert ("Take a Complication" in page, "put-forward" in page) == (offered, put_forward)


def test_a_table_may_play_without_complications(gm, pip, dice):
    gm.set_options(complications=False)
    gm.call(pip)
    dice.next(1, 2, 3)
    pip.answer("throw")
    assert "Take a Complication" not in pip.sees()
    pip.answer("complicate", pick="Hiccups")
    assert pip.roll.state == "settled" and not pip.hero.distant.complications


def test_the_gm_rolls_and_settles_for_a_child_who_has_wandered_off(gm, pip):
    gm.call(pip)
    gm.tap("throw", pip.key, pip.roll.pk)
    gm.tap("keep", pip.key, pip.roll.pk)
    assert pip.roll.state == "settled"


def test_a_struck_bonus_cannot_be_ticked_again(gm, pip):
    gm.call(pip)
    pip.answer("pick", help="talent-athletics")
    gm.act("strike", pip.key, pip.roll.pk, help="talent-athletics")
    pip.answer("throw", picked="yes", help="talent-athletics")
    assert len(pip.roll.faces) == 3


def test_striking_after_the_throw_takes_the_last_die(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 2, 3, 6)
    pip.answer("throw", picked="yes", help="talent-athletics")
    gm.act("strike", pip.key, pip.roll.pk, help="talent-athletics")
    assert "1 + 2 + 3 = 6 Target 10" in pip.sees()


@pytest.mark.parametrize("kept", [False, True])
def test_a_wrong_difficulty_is_corrected_and_the_dice_are_kept(gm, pip, dice, kept):
    gm.call(pip, difficulty=20)
    dice.next(4, 2, 5)
    pip.answer("throw")
    if kept:
        pip.answer("keep")
        assert "Correct the last roll" in text_of(gm.get("seat-menu", pip.key))
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=5)
    assert "4 + 2 + 5 = 11 Target 5 Success" in pip.sees()
    assert "11 against 20" in pip.sees()


def test_real_dice_need_the_gms_leave_and_are_marked(gm, pip):
    gm.call(pip)
    faces = {"die_1": 6, "die_2": 5, "die_3": 4}
    assert "tap Roll instead" in text_of(pip.answer("real-dice", **faces))
    gm.set_options(real_dice=True)
    assert "not one of the choices" in text_of(pip.answer("real-dice", **faces | {"die_1": 7}))
    assert "fewer dice" in text_of(pip.answer("real-dice", **faces, die_4=1))
    pip.answer("real-dice", **faces)
    assert "6 + 5 + 4 = 15 against 10 Success Real dice" in gm.sees()


def test_an_idea_goes_to_the_gm_alone_and_fills_in_the_call(gm, pip, wren):
    pip.tap("seat-idea", pip.key, what="burglary", words="Borrow the key")
    assert "Wants to try Burglary : Borrow the key" in gm.sees()
    assert "Borrow the key" not in wren.sees()
    form = gm.get("dialog", gm.key, "call", seat=pip.key, idea="yes").text
    assert 'value="burglary" checked' in form and 'value="Borrow the key"' in form
    gm.call(pip, query=f"seat={pip.key}&idea=yes", quoted="Borrow the key")
    assert "Borrow the key" not in gm.sees()


def test_the_gm_gives_a_talent_and_an_item(gm, pip, wren):
    gm.send("talent", f"seat={pip.key}", trait="burglary", name="Juggling")
    gm.send("item", f"seat={pip.key}", name="Old Boot", good_for="Kicking")
    labels = [each.label for each in pip.hero.distant.helps(Trait.BURGLARY)]
    assert {"Juggling", "Old Boot"} <= set(labels)
    assert "Pip learned a Talent: Juggling" in wren.sees()


def test_the_odds_are_shown_before_the_call(gm, pip):
    def odds(**answers):
        usual = {"seats": pip.key, "trait": "athletics", "difficulty": 10, "kind": "simple"}
        return text_of(gm.act("dialog-preview", "call", **usual | answers))

    assert "Pip 84% Very likely" in text_of(gm.get("dialog", gm.key, "call", seat=pip.key))
    assert "hopeless" in odds(trait="burglary") and "0% No chance" in odds(trait="burglary")
    assert "67% to win, in about 4.2 exchanges" in odds(kind="extended")
    assert "1% to win" in odds(kind="extended", difficulty=15)
    assert "close to certain" in odds(difficulty=5) and "fairest: 11" in odds(difficulty=5)
    assert "cannot be more than 30" in odds(difficulty=31)


def test_a_flood_of_taps_is_refused_but_pause_and_the_gm_still_work(gm, pip, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_CHANGES_PER_MINUTE", 2)
    monkeypatch.setattr("contests.engine.play.time.time", lambda: 1e9)
    codes = [pip.do("practice", trait="lineage").status_code for _ in range(3)]
    assert codes == [200, 200, 429]
    assert gm.call(pip).status_code == 204
    pip.tap("seat-pause", pip.key)
    assert gm.table.paused


class TestAddItYourself:
    @pytest.fixture(autouse=True)
    def thrown(self, gm, pip, wren, dice):
        pip.tap("seat-adds-up", pip.key, adds_up="yes")
        gm.call(pip)
        dice.next(4, 2, 5)
        pip.answer("throw")

    def test_no_screen_gives_the_answer_away(self, gm, pip, wren):
        for screen in (gm.sees(), pip.sees(), wren.sees()):
            assert "Adding it up" in screen and "= 11" not in screen and "Narrow" not in screen

    def test_a_wrong_answer_gets_a_hint_and_leaves_no_trace(self, gm, pip):
        before = gm.table.number
        assert "1 2 3 4 5 6 7 8 9 10 ?" in text_of(pip.answer("answer", answer="12"))
        assert (gm.table.number, pip.roll.faces) == (before, [4, 2, 5])

    def test_the_right_answer_shows_the_result(self, pip, wren):
        pip.answer("answer", answer="11")
        assert "4 + 2 + 5 = 11" in wren.sees()

    def test_the_child_or_the_gm_can_skip_it(self, gm, pip, wren):
        gm.tap("reveal", pip.key, pip.roll.pk)
        assert "4 + 2 + 5 = 11" in wren.sees()
