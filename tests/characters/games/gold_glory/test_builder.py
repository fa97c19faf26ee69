import pytest

from characters.rules.gold_glory import day, training
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill, Specialization
from tests.characters.games.gold_glory.playing import ready

pytestmark = pytest.mark.both_databases


def finish(child):
    child.answer("name", name="Pip")
    return child.answer("portrait", finish="")


def taps(child, slug, *each):
    for tap in each:
        reply = child.answer(slug, tap=tap)
        assert (reply.status_code, reply.context["step"].slug) == (200, slug)
    return reply


def changing(child, key):
    child.answer("start", pick=key)
    child.answer("keep", pick="change")


def test_surprise_me_lands_on_a_legal_sheet(child):
    assert "Endurance" in child.post("hero-surprise").text
    check(child.sheet)
    assert child.sheet.condition.weapon


@pytest.mark.parametrize("key", READY_MADE)
def test_a_ready_made_hero_goes_straight_to_the_name(child, key):
    child.answer("start", pick=key)
    assert child.answer("keep", pick="keep").context["step"].slug == "name"
    assert READY_MADE[key].name in finish(child).text
    assert child.sheet == READY_MADE[key].hero


def test_a_hero_built_freely(child):
    child.answer("start", pick="own")
    reply = taps(child, "attributes", *["more:might", "more:grit", "more:wits"] * 4)
    assert "<b>3</b> points left" in reply.text
    taps(child, "attributes", "more:heart", "more:heart", "less:wits", *["more:agility"] * 2)
    taps(child, "skills", *["more:fight", "more:magic", "more:talk", "more:wilds"] * 2)
    taps(child, "moves", "parry", "charge", "parry", "tracker")
    child.answer("best-skill", pick="wilds")
    child.answer("specialization", typed="  Big   <b>bears</b> ")
    taps(child, "gear", "heavy-weapon", "smoke-bomb", "light-armour", "smoke-bomb")
    child.answer("gear")
    assert "Big &lt;b&gt;bears" in finish(child).text
    sheet = child.sheet
    assert list(sheet.attributes.values()) == [4, 2, 4, 3, 2]
    assert [move.name for move in sheet.moves] == ["Charge", "Tracker"]
    assert sheet.specializations == (Specialization(Skill.WILDS, "Big <b>bears</b>"),)
    assert (sheet.gold, sheet.weapon.damage, sheet.protection) == (30, 4, 1)


@pytest.mark.parametrize(
    ("slug", "data", "cause"),
    [
        ("start", {"pick": "dragon"}, "not one of the choices"),
        ("attributes", {"tap": "more:might"}, "goes from 0 to 5"),
        ("attributes", {"tap": "more:wits"}, "no points left"),
        ("attributes", {"tap": "more:sneak"}, "not one of the choices"),
        ("attributes", {"tap": "double:wits"}, "not one of the choices"),
        ("skills", {"tap": "more:fight"}, "goes from 0 to 2"),
        ("skills", {"tap": "less:magic"}, "at 0 already"),
        ("moves", {"tap": "charge"}, "Drop one first"),
        ("moves", {"tap": "fly"}, "no move called"),
        ("best-skill", {"pick": "magic"}, "not one of the choices"),
        ("specialization", {"typed": "x" * 41}, "40 letters at most"),
        ("gear", {"tap": "heavy-armour"}, "You need 490 more Gold"),
        ("gear", {"tap": "laser"}, "no gear called"),
    ],
)
def test_a_bad_answer_says_why_and_changes_nothing(child, slug, data, cause):
    changing(child, "knight")
    before = child.hero.draft
    reply = child.answer(slug, **data)
    assert reply.status_code == 422
    assert cause in reply.text
    assert child.hero.draft == before


def test_unspent_points_cannot_be_skipped_or_finished(child):
    changing(child, "knight")
    taps(child, "attributes", "less:might")
    assert "You still have 1 point left" in child.answer("attributes").text
    assert child.answer("portrait", finish="").context["step"].slug == "attributes"
    assert "still needs an answer" in child.post("hero-finish").text
    assert child.hero.data is None


def test_dropping_a_skill_asks_again_for_what_needed_it(child):
    changing(child, "knight")
    taps(child, "skills", "less:fight", "less:fight", "more:lore", "more:lore")
    assert "needs a rank in Fight" in child.answer("moves", tap="parry").text
    taps(child, "moves", "old-tongues")
    assert child.answer("gear").context["step"].slug == "best-skill"


def test_keeping_a_half_changed_hero_puts_the_ready_made_one_back(child):
    changing(child, "spy")
    taps(child, "skills", "less:sneak")
    child.answer("keep", pick="keep")
    finish(child)
    assert child.sheet == READY_MADE["spy"].hero


def test_an_edit_keeps_the_ledger_and_fits_today_to_the_new_hero(child):
    before = day.harm(training.buy(ready("knight", glory=9), "skill:fight:3"), 15)
    child.plays(before).post("hero-edit")
    taps(child, "attributes", "less:grit", "more:wits")
    child.post("hero-finish")
    assert child.sheet.ledger == before.ledger
    assert (child.sheet.rank(Attribute.WITS), child.sheet.rank(Skill.FIGHT)) == (2, 3)
    assert (child.sheet.endurance, child.sheet.max_endurance) == (0, 14)


def test_an_edit_cannot_move_a_rank_that_glory_raised(child):
    child.plays(training.buy(ready("knight", glory=9), "skill:fight:3")).post("hero-edit")
    assert "You spent Glory on Fight" in child.answer("skills", tap="less:fight").text


@pytest.mark.parametrize(
    ("offer", "cause"),
    [("skill:heal:2", "Heal must start at 1"), ("move:patch-up", "Patch Up needs a rank in Heal")],
)
def test_a_purchase_made_during_an_edit_can_rule_the_edit_out(child, offer, cause):
    child.plays(ready("knight", glory=9)).post("hero-edit")
    taps(child, "skills", "less:heal", "more:craft")
    child.does("train", offer=offer)
    before = child.sheet
    assert cause in child.post("hero-finish").text
    assert child.sheet == before
    assert child.hero.draft
