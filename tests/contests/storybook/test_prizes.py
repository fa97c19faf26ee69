"""What a story with no GM leaves on a sheet."""

from dataclasses import replace

import pytest

from characters import files
from characters.models import Hero
from characters.rules.gold_glory import goals
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.hero import with_line
from characters.rules.gold_glory.ledger import Kind as LineKind
from characters.rules.gold_glory.ledger import Line
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.refusal import Refused
from characters.site.games import game_of
from contests.rules.adventures.shape import Kind, Step
from tests.contests.adventures.kit import BELL, PIE, adventure, stepping
from tests.contests.storybook.kit import stored
from tests.kit import GM, text_of

pytestmark = pytest.mark.both_databases
KNIGHT = next(iter(READY_MADE.values())).hero
STORIES = {
    "distant": adventure(stepping("gift", Step(Kind.GIFT, thing="A bell"), then=None)),
    "gold": adventure(
        stepping("goal", Step(Kind.GOAL, gold=100, glory=3, thing="A dish"), then="gift"),
        stepping("gift", Step(Kind.GIFT, gold=15), then="pay"),
        stepping("pay", Step(Kind.PAYMENT, pays="goal"), then="feast"),
        stepping("feast", Step(Kind.FEAST), then=None),
        game="gold",
    ),
}
BOTH = pytest.mark.parametrize("game", STORIES)


def setting_out(child, game):
    hero, key = child.make_hero(game=game), child.write(STORIES[game])
    child.begin(key, hero)
    return hero, key


def ask(child, gm, hero):
    return child.post("invite-ask", gm.table.invite, hero=hero.key).url.split("/")[-2]


def test_a_star_and_a_named_item_stay_and_are_marked(child):
    hero, key = setting_out(child, "distant")
    end = child.finish().now
    assert "You got a star!" in end and "A bell" in end
    item, star = stored(hero).distant.grants
    assert (item.item.name, item.story, star.star, star.story) == ("A bell", key, key, key)
    assert "Won with no GM: A bell A star" in text_of(child.get("hero-sheet", hero.key))


def test_gold_glory_things_and_a_feast_stay_and_are_marked(child):
    hero, key = setting_out(child, "gold")
    child.go_to("feast")
    child.tap_on("Let’s Feast!", "Pay 25 Gold")
    assert stored(hero).data == hero.data
    child.finish()
    sheet = stored(hero).gold
    assert (sheet.gold - KNIGHT.gold, sheet.glory, sheet.things) == (90, 4, ("A dish",))
    assert [line.story for line in sheet.ledger[len(KNIGHT.ledger) :]] == [key] * 3
    assert text_of(child.get("hero-page", hero.key, "ledger")).count("Won with no GM") == 3
    assert "A dish A Feast, for 1 Glory" in text_of(child.get("hero-sheet", hero.key))


def test_each_hero_is_asked_once_at_a_feast_and_the_first_button_spends_nothing(child):
    heroes = [child.make_hero(name, "gold") for name in ("Pip", "Wren")]
    pages = list(child.begin(child.write(STORIES["gold"]), *heroes).pages())
    asked = [page.now for page in pages if "Keep my Gold" in page.now]
    assert [each.partition(",")[0] for each in asked] == ["Pip", "Wren"]
    assert [stored(hero).gold.gold - KNIGHT.gold for hero in heroes] == [115, 115]


@BOTH
def test_an_adventure_pays_once(child, game):
    hero, key = setting_out(child, game)
    child.finish()
    after = stored(hero).data
    assert "Prizes won" in text_of(child.get("play-a-story"))
    assert "You had this story’s prizes before" in child.begin(key, hero).finish().now
    assert stored(hero).data == after


@BOTH
def test_two_stories_under_way_at_once_pay_once(child, game):
    hero, key = setting_out(child, game)
    first = child.key
    child.begin(key, hero, child.make_hero("Wren", game)).finish()
    after, child.key = stored(hero).data, first
    child.finish()
    assert stored(hero).data == after != hero.data


def test_a_goal_that_a_gm_has_paid_is_not_paid_again(child):
    goal = PIE.scenes[0]
    sheet = goals.award(KNIGHT, goal.title, Awards(goal.step.gold, goal.step.glory))
    child.make_hero(game="gold", sheet=sheet)
    assert text_of(child.get("play-a-story")).count("Prizes won") == 1


@BOTH
def test_a_gm_sees_it_at_the_door(child, game):
    hero, _key = setting_out(child, game)
    child.finish()
    ask(child, gm := GM(game), hero)
    prizes = "A bell A star" if game == "distant" else "15 Gold 100 Gold 3 Glory A dish"
    assert f"Won with no GM: {prizes}" in gm.sees()


def test_our_own_prizes_are_not_shown_as_typed(child):
    child.begin(PIE.key, hero := child.make_hero(game="gold")).finish()
    ask(child, gm := GM("gold"), hero)
    assert "A golden pie dish" in gm.sees() and "They typed" not in gm.sees()


@BOTH
@pytest.mark.parametrize("sits_down", ["before", "in the middle"])
def test_a_hero_at_a_gms_table_plays_just_for_fun(child, game, sits_down):
    gm, hero, key = GM(game), child.make_hero(game=game), child.write(STORIES[game])
    if sits_down != "before":
        child.begin(key, hero)
    gm.act("let-in", ask(child, gm, hero))
    before, number = Hero.objects.values().get(pk=hero.pk), gm.table.number
    assert "just for fun" in text_of(child.get("play-a-story"))
    child.begin(key, hero).tap("storybook-adds-up", child.key, child.seats[0].key, adds_up="yes")
    assert "this is just for fun" in text_of(child.get("storybook", child.key))
    end = child.finish().now
    assert "just for fun" in end and "You got" not in end
    assert Hero.objects.values().get(pk=hero.pk) == before and gm.table.number == number


def test_what_a_hero_buys_meanwhile_is_kept_and_a_feast_they_cannot_pay_for_is_not(child):
    story = adventure(stepping("feast", Step(Kind.FEAST), then=None), game="gold")
    rich = goals.award(KNIGHT, "A goal", Awards(50 - KNIGHT.gold, 1))
    child.begin(child.write(story), hero := child.make_hero(game="gold", sheet=rich))
    child.tap_on("Let’s Feast!", "Pay 50 Gold")
    hero.sheet = goals.feast(rich, 1)
    hero.save()
    child.finish()
    assert stored(hero).gold == hero.gold


@BOTH
def test_the_mark_travels_in_a_hero_file(child, game):
    hero, _key = setting_out(child, game)
    child.finish()
    loaded, _notes = files.from_bytes(files.to_bytes(stored(hero)))
    assert loaded.sheet == stored(hero).sheet and loaded.sheet.won_alone


def test_only_a_prize_can_have_the_mark(child):
    with pytest.raises(Refused, match="do not fit"):
        with_line(KNIGHT, Line(LineKind.SOLD, 1, what=KNIGHT.weapon.key, story="pie"))
    child.begin(BELL.key, hero := child.make_hero()).finish()
    sheet = stored(hero).distant
    talent = replace(sheet.grants[0], star="", talent=sheet.choices.talents[0])
    with pytest.raises(Refused, match="Only a star or a Named Item"):
        game_of(hero).check(replace(sheet, grants=(talent,)))


def test_the_picture_book_is_of_their_own_way(child):
    child.begin(BELL.key, child.make_hero()).finish()
    book = text_of(child.get("storybook-book", child.key))
    assert BELL.scene("counting").read in book and BELL.scene("disguise").read not in book
    assert "Pip earned a star!" in book and "The end" in book
    assert "Your picture books The Morning Bell Pip" in text_of(child.get("play-a-story"))
