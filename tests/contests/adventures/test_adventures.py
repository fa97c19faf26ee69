"""Walking through an adventure at the desk: its scenes, its branches and its sequels."""

import pytest

from characters.rules.gold_glory.ready_made import READY_MADE
from contests.engine.games import GAMES
from contests.engine.tabletop import Tabletop
from contests.models import Prepared, Roll
from contests.votes.records import vote_at
from tests.contests.adventures.kit import BELL, PIE, begin, in_view, load, words
from tests.contests.games.gold_glory.encounters.kit import Host
from tests.contests.games.gold_glory.kit import GoldGM
from tests.kit import GM, HTMX, text_of
from tests.pages import buttons_on, parse

CLUES, GOOSE = BELL.scenes[:2]


def test_a_new_table_offers_the_adventure_until_play_begins(gm, pip):
    assert "First time as GM?" in gm.sees()
    gm.call(pip)
    assert "First time as GM?" not in gm.sees()
    assert "Load the adventure" in gm.sees()


def test_only_one_scene_is_in_view_and_double_taps_change_nothing(gm, pip):
    load(gm)
    rows = load(gm)
    assert len(rows) == len(BELL.scenes) == Prepared.objects.count()
    assert [each.read in gm.sees() for each in BELL.scenes[:2]] == [True, False]
    gm.act("start-prepared", rows["clues"].pk), gm.act("start-prepared", rows["clues"].pk)
    gm.act("start-prepared", rows["goose"].pk)
    assert Roll.objects.count() == 1
    assert words(CLUES, "miss") in gm.sees()
    gm.act("finish-scene", rows["clues"].pk), gm.act("finish-scene", rows["clues"].pk)
    assert [each.read in gm.sees() for each in BELL.scenes[:3]] == [False, True, False]


def test_a_scene_for_one_calls_the_hero_who_has_waited_longest(gm, pip, wren):
    gm.call(pip)
    begin(gm, load(gm)["goose"])
    assert (pip.roll.title, wren.roll.title) == ("", GOOSE.title)


def test_adjusting_a_scene_that_another_tab_has_left_says_so(gm, pip):
    clues = load(gm)["clues"]
    gm.act("finish-scene", clues.pk)
    answers = {"trait": "athletics", "difficulty": 9, "kind": "simple", "seats": [pip.key]}
    assert "The table moved on" in text_of(gm.send("call", f"prepared={clues.pk}", **answers))
    assert pip.roll is None


def test_the_gm_may_jump_ahead_and_replay(gm, pip):
    rows = load(gm)
    gm.act("start-prepared", rows["clues"].pk), gm.act("return-to-scene", rows["counting"].pk)
    assert "scene 4 of 12" in gm.sees()
    begin(gm, rows["clues"])
    assert Roll.objects.count() == 2


def test_putting_it_away_keeps_what_the_gm_saved_and_does_not_block_undo(gm, pip):
    gm.call(title="My own", later="yes")
    rows = load(gm)
    gm.act("start-prepared", rows["clues"].pk), gm.act("return-to-scene", rows["flock"].pk)
    gm.act("put-adventure-away")
    assert [each.title for each in Prepared.objects.filter(removed=False)] == ["My own"]
    assert "the change of scene was taken back" in text_of(gm.undo())
    assert "the call to Pip was taken back" in text_of(gm.undo())
    assert load(gm).keys() == rows.keys()


def cards(gm):
    return [card.words for card in vote_at(gm.table).cards]


def settle(gm, label):
    gm.act("settle-vote", vote_at(gm.table).number, card=cards(gm).index(label))


def test_a_settled_vote_picks_the_branch_and_undo_opens_it_again(gm, pip):
    flock = load(gm)["flock"]
    begin(gm, flock)
    assert "Pillow fight!" in pip.sees() and "Leads to" not in pip.sees()
    settle(gm, "Pillow fight!"), gm.act("finish-scene", flock.pk)
    assert in_view(gm) == "pillows"
    gm.undo(), gm.undo()
    settle(gm, "Dress up as sheep"), gm.act("finish-scene", flock.pk)
    assert in_view(gm) == "disguise"


def test_picking_a_card_at_the_desk_takes_the_vote_down(gm, pip):
    flock = load(gm)["flock"]
    begin(gm, flock), gm.act("pick-outcome", flock.pk, outcome="card-2")
    assert gm.table.vote is None
    gm.act("finish-scene", flock.pk)
    assert in_view(gm) == "disguise"


def test_a_vote_of_the_gms_own_does_not_decide_the_scene(gm, pip):
    flock = load(gm)["flock"]
    begin(gm, flock), gm.act("call-off-vote", vote_at(gm.table).number)
    gm.send("vote", card_1="Juice", card_2="Milk"), settle(gm, "Milk")
    assert "They have not chosen yet" in text_of(press(gm, "finish-scene"))


@pytest.mark.parametrize(("outcome", "is_offered"), [("success", True), ("miss", False)])
def test_a_card_is_dealt_only_once_its_need_is_found(gm, pip, outcome, is_offered):
    rows = load(gm)
    begin(gm, rows["goose"])
    for key in ("miss", "success", outcome):
        gm.act("pick-outcome", rows["goose"].pk, outcome=key)
    gm.act("finish-scene", rows["goose"].pk), gm.act("start-prepared", rows["flock"].pk)
    assert ("Tickle them back" in cards(gm)) == is_offered
    assert ("Tickle them back" in pip.sees()) == is_offered


def test_undo_takes_back_what_was_found(gm, pip):
    rows = load(gm)
    begin(gm, rows["goose"]), gm.act("pick-outcome", rows["goose"].pk, outcome="success")
    assert "The party finds: The Admiral’s feather" in pip.sees()
    gm.act("finish-scene", rows["goose"].pk), gm.undo(), gm.undo()
    begin(gm, rows["flock"])
    assert "Tickle them back" not in cards(gm)


@pytest.mark.parametrize(
    ("approach", "face", "leads_to"),
    [("capture", 6, "secret"), ("dispersal", 6, "knights"), ("capture", 1, "knights")],
)
def test_only_a_capture_that_works_earns_the_present(db, dice, approach, face, leads_to):
    gm = Host()
    pip, mushrooms = gm.seat_child(), load(gm)["mushrooms"]
    begin(gm, mushrooms), gm.rule("gm-approach", approach=approach)
    dice.waiting = [face] * 12
    pip.answer("throw"), pip.answer("keep")
    if face == 1:
        press(gm, "gm-take-loss")
    gm.act("finish-scene", mushrooms.pk)
    assert in_view(gm) == leads_to


def test_a_word_of_difficulty_becomes_a_number_for_those_who_are_here(gm, pip):
    rows, form = load(gm), GAMES["distant"].dialogs["call"]

    def chance(id):
        preview = form(Tabletop(gm.table), {"prepared": str(rows[id].pk)}).previewed()
        return (
            preview["prospect"].plain.won if preview["prospect"] else preview["rows"][0][1].success
        )

    # Pip has Education 2, Lineage 3 and Warcraft 3.
    assert chance("counting") == pytest.approx(30 / 36)
    assert chance("goose") == pytest.approx(135 / 216)
    assert chance("pillows") == pytest.approx(0.4, abs=0.1)


def test_each_hero_of_gold_and_glory_rolls_their_best_of_the_skills(db, dice):
    gm = GoldGM()
    heroes = [gm.seat_child(name, READY_MADE[name].hero) for name in ("knight", "wizard")]
    begin(gm, load(gm)["bog"])
    assert [each.roll.terms["skill"] for each in heroes] == ["athletics", "magic"]


def test_a_gift_reaches_everyone_once_and_one_undo_takes_it_back(gm, pip, wren):
    morning = load(gm)["morning"]

    def bells():
        return [len(each.hero.distant.items) for each in (pip, wren)]

    begin(gm, morning), gm.undo()
    assert bells() == [0, 0]
    begin(gm, morning), begin(gm, morning)
    assert bells() == [1, 1] and "The end" in gm.sees()


@pytest.mark.parametrize("paid_already", [False, True])
def test_a_payment_pays_for_the_goal_once(db, paid_already):
    gm = GM("gold")
    pip, rows = gm.seat_child(), load(gm)
    gm.act("start-prepared", rows["goal"].pk)
    if paid_already:
        gm.send("complete", f"goal={gm.table.goals.get().pk}", seats=[pip.key])
    begin(gm, rows["picnic"])
    assert pip.hero.gold.glory == 3
    assert words(PIE.scene("picnic"), "then") in gm.sees()
    gm.act("finish-scene", rows["picnic"].pk), gm.undo()
    assert pip.hero.gold.glory == 3 and "The end" in gm.sees()


def test_a_payment_finds_its_goal_however_the_gm_has_reworded_it(db):
    gm = GoldGM()
    pip, rows = gm.seat_child(), load(gm)
    gm.act("start-prepared", rows["goal"].pk)
    gm.offer("Catch that pastry", f"goal={gm.newest_goal}")
    begin(gm, rows["prize"])
    assert pip.hero.gold.ledger[-1].words == "Catch that pastry"


def test_a_payment_leaves_another_adventures_goal_alone(db):
    gm = GoldGM()
    pip = gm.seat_child()
    gm.act("start-prepared", load(gm)["goal"].pk)
    begin(gm, load(gm, "last-pinch")["race"])
    assert pip.hero.gold.glory == 0


@pytest.mark.parametrize("is_earned", [True, False])
def test_a_feast_lasts_for_its_scene(db, is_earned):
    gm = GoldGM()
    gm.seat_child()
    rows = load(gm)
    for id in ("goal", "prize", "feast") if is_earned else ("feast",):
        begin(gm, rows[id])
    assert gm.table.feasting == is_earned and "The end" in gm.sees()
    gm.act("finish-scene", rows["feast"].pk)
    assert not gm.table.feasting


def test_undo_turns_the_scene_back_and_no_more(gm, pip, dice):
    first = load(gm)["clues"]
    gm.act("start-prepared", first.pk)
    dice.next(1, 1)
    pip.answer("throw"), pip.answer("complicate", typed="Hiccups")
    gm.act("finish-scene", first.pk)
    assert "Undo the change of scene" in gm.sees()
    gm.undo()
    assert "scene 1 of 12" in gm.sees() and pip.hero.distant.complications
    gm.undo(), gm.undo(), gm.undo()
    assert pip.roll is None and words(CLUES, "miss") not in gm.sees()


def test_load_the_adventure_takes_the_campaign_in_order(gm, pip):
    for title in ("The Morning Bell", "Button’s First Rattle", "The Egg That Went to Sea"):
        load(gm), gm.act("put-adventure-away")
        last = list(load(gm).values())[-1]
        assert f"{title} · scene 1" in gm.sees()
        gm.act("return-to-scene", last.pk), gm.act("finish-scene", last.pk)
        assert f"You have finished {title}!" in gm.sees()
    assert "Next on the shelf is The Morning Bell" in gm.sees()


def press(gm, route, page=None):
    offered = buttons_on(parse((page or gm.page()).text))
    button = next(each for each in offered if each.route == route)
    return gm.client.post(button.address, button.data, headers=HTMX)


def test_putting_it_away_asks_first(gm):
    load(gm)
    question = press(gm, "put-adventure-away")
    assert "Put the adventure away?" in text_of(question) and "scene 1 of 12" in gm.sees()
    press(gm, "put-adventure-away", question)
    assert "scene 1 of 12" not in gm.sees()


@pytest.mark.parametrize("route", ["finish-scene", "return-to-scene"])
@pytest.mark.parametrize("game", ["distant", "gold"])
def test_changing_scene_asks_only_during_a_contest_or_among_foes(db, dice, game, route):
    gm = GM(game)
    pip, _scenes = gm.seat_child(), load(gm)
    assert press(gm, "finish-scene").status_code == 204
    if game == "gold":
        gm.send("obstacle", goblin=1)
    else:
        gm.call(pip, kind="extended"), dice.next(3, 3, 3), pip.answer("throw")
    question = press(gm, route)
    assert "Change the scene anyway?" in text_of(question) and "scene 2 of" in gm.sees()
    press(gm, route, question)
    assert "scene 2 of" not in gm.sees()


@pytest.mark.parametrize("route", [("put-adventure-away",), ("play-adventure", "first-rattle")])
def test_a_scenes_vote_goes_with_its_adventure(gm, pip, route):
    begin(gm, load(gm)["flock"])
    gm.act(*route)
    assert "Pillow fight!" not in pip.sees()
    load(gm)
    assert "They have not chosen yet" not in text_of(press(gm, "finish-scene"))
    assert gm.send("vote", card_1="Juice", card_2="Milk").status_code == 204


def test_undo_after_putting_it_away_goes_back_step_by_step(gm, pip):
    gm.call(pip)
    begin(gm, load(gm)["flock"]), gm.act("put-adventure-away")
    gm.undo()
    assert "Pillow fight!" in pip.sees()
    said = [text_of(gm.undo()) for _ in range(4)]
    assert "the call to Pip was taken back" in said[-1]
    assert "stays as they are" not in gm.sees() and gm.table.vote is None
