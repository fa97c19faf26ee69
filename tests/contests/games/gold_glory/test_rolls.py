import re

import pytest

from characters.models import Hero
from contests.games.gold_glory.rolls.records import result_of
from tests.contests.games.gold_glory.kit import adventurer, with_ranks
from tests.kit import Child, text_of

pytestmark = pytest.mark.both_databases


def stage(person):
    page = person.page().content.decode()
    return re.search(r'data-region="stage".*?</section>', page, flags=re.S)[0]


def looks(html):
    return re.findall(r'class="die face-(\d) ([^"]*)"', html)


def counts_own_hits(child):
    child.tap("seat-adds-up", child.key, adds_up="yes")


@pytest.mark.parametrize(
    ("own", "bonus", "skill", "need", "hits", "result"),
    [
        ((6, 4, 3, 4), (), 2, 3, 3, "Success"),
        ((5, 5, 6), (), 1, 2, 3, "Critical success"),
        ((6, 6), (), 0, 3, 2, "Miss"),
        ((1, 2, 3), (), 2, 1, 0, "Critical miss"),
        ((2,), (), 4, 1, 1, "Critical success"),
        ((5, 4), (1, 6), 2, 3, 3, "Critical success"),
        ((1, 2), (5,), 2, 1, 1, "Success"),
        ((), (6,), 0, 1, 1, "Success"),
        ((), (), 4, 1, 0, "Miss"),
    ],
)
def test_every_worked_roll_reads_the_same_on_every_screen(
    gm, wren, dice, own, bonus, skill, need, hits, result
):
    ash = gm.seat_child("Ash", with_ranks(adventurer(), might=len(own), athletics=skill))
    gm.call(ash, skill="athletics", need=need, helpers=len(bonus))
    dice.next(*own, *bonus)
    ash.answer("throw")
    for person in (gm, ash, wren):
        shown = stage(person)
        assert re.search(rf"{hits} hits? Hits needed {need} {result} ", text_of(shown))
        assert [int(face) for face, _ in looks(shown)] == [*own, *bonus]
        assert sum("hit" in look for _, look in looks(shown)) == hits
        assert [int(face) for face, look in looks(shown) if "bonus" in look] == list(bonus)


def test_a_skill_takes_its_usual_attribute_unless_the_gm_picks_another(gm, pip, wren):
    gm.call(pip)
    gm.call(wren, attribute="grit")
    pip.answer("throw")
    wren.answer("throw")
    assert (len(pip.roll.faces), len(wren.roll.faces)) == (3, 5)


def test_a_sure_bonus_comes_ticked_and_the_child_ticks_the_rest(gm):
    ash = gm.seat_child("Ash", adventurer("sneak-kit"))
    gm.call(ash)
    assert ash.roll.picks["helps"] == ["sneak-kit"]
    assert "+1 die when you hide in the dark" in ash.sees()
    ash.answer("pick", help=["sneak-kit", "shadow-step", "parry"])
    assert "Shadow Step ✕" in gm.sees()
    ash.answer("throw")
    assert len(ash.roll.faces) == 5


def test_striking_a_bonus_takes_its_die_off_the_table(gm, pip, dice):
    gm.call(pip)
    dice.next(6, 1, 1, 6)
    pip.answer("throw", picked="yes", help="shadow-step")
    assert result_of(pip.roll).verdict == "Success"
    gm.act("strike", pip.key, pip.roll.pk, help="shadow-step")
    assert (pip.roll.faces, result_of(pip.roll).verdict) == ([6, 1, 1], "Miss")
    gm.undo()
    assert (pip.roll.faces, result_of(pip.roll).verdict) == ([6, 1, 1, 6], "Success")


def test_a_child_with_no_dice_is_told_before_the_roll(gm):
    ash = gm.seat_child("Ash", with_ranks(adventurer(), agility=0))
    gm.call(ash, hidden=True)
    assert "You have no dice for this" in ash.sees()


def test_a_move_rolls_the_misses_again_once_a_day(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 6, 2, 4, 3)
    pip.answer("throw")
    assert "Lucky Escape: roll 2 dice again" in pip.sees()
    pip.answer("reroll")
    pip.answer("reroll")
    assert (pip.roll.faces, result_of(pip.roll).verdict) == ([4, 6, 3], "Success")
    gm.call(pip)
    dice.next(1, 1, 1)
    pip.answer("throw")
    assert "dice again" not in pip.sees()
    pip.answer("reroll")
    assert (pip.roll.faces, pip.roll.state) == ([1, 1, 1], "settled")


def test_undoing_a_reroll_gives_back_the_dice_and_the_move(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 6, 2)
    pip.answer("throw")
    before = (pip.roll.faces, pip.roll.result, pip.hero.data)
    pip.answer("reroll")
    gm.undo()
    assert (pip.roll.faces, pip.roll.result, pip.hero.data) == before


def test_real_dice_are_tapped_in_for_a_roll_and_a_reroll(gm, pip):
    gm.set_options(real_dice=True)
    gm.call(pip, helpers=1)
    assert "Bonus die 4" in text_of(pip.get("real-dice", pip.key, pip.roll.pk))
    pip.answer("real-dice", die_1=1, die_2=6, die_3=5, die_4=2)
    asked = text_of(pip.get("reroll-real-dice", pip.key, pip.roll.pk))
    assert "Roll 2 dice" in asked and "Bonus die 2" in asked
    pip.answer("reroll-real-dice", die_1=4, die_2=3)
    assert (pip.roll.faces, result_of(pip.roll).verdict) == ([4, 6, 5, 3], "Critical success")
    assert "Real dice" in gm.sees()


def test_a_child_cannot_pick_their_reroll_where_real_dice_are_off(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 6, 6)
    pip.answer("throw")
    assert "tap the button" in text_of(pip.answer("reroll-real-dice", die_1=6))
    assert pip.roll.faces == [1, 6, 6]


def test_no_screen_lights_a_hit_until_the_child_has_counted(gm, pip, wren, dice):
    counts_own_hits(pip)
    gm.call(pip, helpers=1)
    dice.next(4, 1, 6, 5)
    pip.answer("throw")
    for person in (gm, pip, wren):
        assert looks(stage(person)) == [("4", ""), ("1", ""), ("6", ""), ("5", "bonus")]
        assert "3 hits" not in person.sees()
        assert ", a hit" not in person.page().content.decode()
    assert "Count with me" in text_of(pip.answer("answer", answer="2"))
    pip.answer("answer", answer="3")
    assert "3 hits" in wren.sees()


def test_a_child_who_counts_can_count_no_hits_and_counts_a_reroll_again(gm, pip, dice):
    counts_own_hits(pip)
    gm.call(pip)
    dice.next(1, 1, 1)
    pip.answer("throw")
    pip.answer("answer", answer="0")
    pip.answer("reroll")
    assert "Count your hits!" in pip.sees()


@pytest.mark.parametrize("secrets", [{"hidden": True}, {"secret": 1}, {"secret": -1}])
def test_players_are_sent_the_same_words_whatever_the_secret_is(gm, pip, wren, dice, secrets):
    """Two calls that differ only in what is secret, with dice that miss them both."""

    def sent(**answers):
        seen = gm.table.number
        gm.call(pip, **answers)
        before = [text_of(child.since(seen)) for child in (pip, wren)]
        dice.next(6, 1, 1)
        pip.answer("throw")
        return before, [text_of(child.since(seen)) for child in (pip, wren)]

    sent()
    plain = sent(need=3, hidden=True)
    assert sent(need=7 if "hidden" in secrets else 3, **secrets) == plain
    true_need = 7 if "hidden" in secrets else 3 + secrets["secret"]
    assert f"Hits needed {true_need}" in text_of(stage(gm))


def test_a_secret_modifier_decides_the_result(gm, pip, dice):
    gm.call(pip, need=2, secret=1)
    dice.next(6, 6, 1)
    pip.answer("throw")
    assert "2 hits The hits needed are a secret Miss" in text_of(stage(pip))


def test_correcting_the_need_keeps_the_dice_and_the_ranks_they_were_thrown_with(gm, pip, dice):
    gm.call(pip, need=3)
    dice.next(6, 4, 3)
    pip.answer("throw")
    pip.answer("keep")
    hero = pip.hero
    hero.sheet = with_ranks(hero.gold, agility=4, sneak=3)
    Hero.objects.filter(pk=hero.pk).update(data=hero.data)
    gm.send("correct", query=f"seat={pip.key}&roll={pip.roll.pk}", need=2)
    assert "2 hits Hits needed 2 Success" in text_of(stage(pip))
    assert pip.roll.faces == [6, 4, 3]


def test_a_childs_idea_fills_in_the_call(gm, pip):
    pip.tap("seat-idea", pip.key, what="talk", words="Sing to the troll")
    form = gm.get("dialog", gm.key, "call", seat=pip.key, idea="yes").context["form"]
    assert (form["skill"].value(), form["title"].value()) == ("talk", "Sing to the troll")


def test_a_typed_specialization_is_in_no_event(gm):
    ash = gm.seat_child("Ash", adventurer(special="Under Mum's bed"))
    gm.call(ash)
    (key,) = ash.hero.gold.holdings.specializations
    ash.answer("throw", picked="yes", help=f"specialization-{key}")
    assert len(ash.roll.faces) == 4
    assert "Mum" not in str(list(gm.table.events.values()))


def test_the_odds_come_before_the_call(gm, pip):
    def odds(**answers):
        asked = {"seats": pip.key, "skill": "sneak"} | answers
        return text_of(gm.act("dialog-preview", "call", **asked))

    assert "Pip 50% About even" in odds(need=2) and "69% Likely" in odds(need=2)
    assert "fairest" not in odds(need=2)
    assert "close to hopeless. Use the fairest: 2" in odds(need=5)
    assert "close to certain" in odds(need=1, helpers=3)
    assert "cannot be more than 8" in odds(need=9)


def test_a_hero_of_the_other_game_is_told_kindly(gm):
    child = Child()
    response = child.tap("invite-ask", gm.table.invite, hero=child.make_hero("Bo").key)
    assert "This table plays Gold & Glory. Make a new hero for it!" in text_of(response)
    assert not gm.table.seats.exists()


def test_the_gm_seats_a_ready_made_hero(gm):
    gm.send("ready-made")
    assert gm.table.seats.get().hero.game == "gold"
    assert "Endurance" in gm.sees()


@pytest.mark.parametrize(("attribute", "best"), [("usual", "athletics"), ("grit", "lore")])
def test_a_heros_best_skill_is_weighed_with_the_attribute_that_is_called(gm, attribute, best):
    sheet = with_ranks(adventurer(), might=5, wits=1, athletics=0, lore=1)
    gm.call(pip := gm.seat_child("Pip", sheet), skill="athletics", also="lore", attribute=attribute)
    assert pip.roll.terms["skill"] == best
