"""Hearthroll makes the GM's taps."""

from dataclasses import replace

import pytest

from characters.rules.distant import changes
from characters.rules.distant.checks import MOST_GRANTED_ITEMS
from characters.rules.gold_glory.ready_made import READY_MADE
from contests.engine.tabletop import Tabletop
from contests.games.distant.rolls.records import terms_of
from contests.games.gold_glory.encounters.records import progress_of
from contests.games.gold_glory.storybook import LAST_ROUND
from contests.rules.adventures.shape import Kind, Step
from tests.contests.adventures.kit import BELL, PIE, adventure, choice, stepping, tell, words
from tests.contests.storybook.kit import stored
from tests.kit import heir, text_of

KNIGHT = next(iter(READY_MADE.values())).hero


def own(child, *scenes, game="distant", sheets=(None,)):
    heroes = [child.make_hero(name, game, each) for name, each in zip("PW", sheets, strict=False)]
    return child.begin(child.write(adventure(*scenes, game=game)), *heroes)


def fight(**foes):
    return (
        stepping("foes", Step(Kind.FIGHT, **foes), won="won", lost="lost"),
        tell("won"),
        tell("lost"),
    )


def test_a_page_has_its_words_and_its_roll_and_then_what_came_of_it(child, dice):
    clues, page = BELL.scenes[0], child.begin(BELL.key, child.make_hero()).look()
    assert page.words == clues.read and [each.label for each in page.buttons] == ["Roll"]
    dice.next(*[1] * 5)
    child.tap_on("Roll", "Keep it")
    assert child.look().words == words(clues, "miss")
    child.tap_on("Next")
    assert child.look().words == BELL.scene("goose").read


def test_the_outcomes_and_the_notes_are_never_on_the_page(child):
    child.begin(BELL.key, child.make_hero())
    page, clues = text_of(child.get("storybook", child.key)), BELL.scenes[0]
    for secret in (clues.note, words(clues, "success"), BELL.truth, BELL.scenes[1].read):
        assert secret not in page


def test_heroes_take_turns_and_the_outcome_waits_for_them_all(child, dice):
    child.begin(BELL.key, child.make_hero("Pip"), child.make_hero("Wren"))
    assert "Pip, roll Perception!" in child.look().now
    dice.next(*[1] * 5, *[6] * 5)
    child.tap_on("Roll", "Keep it")
    assert "Wren, roll Perception!" in child.look().now and not child.look().words
    child.tap_on("Roll")
    assert next(p for p in child.pages() if p.words).words == words(BELL.scenes[0], "success")


def test_a_second_tap_on_next_turns_no_second_page(child):
    own(child, tell("one", "two"), tell("two", "three"), tell("three"))
    button = child.look().button("Next")
    child.press(button), child.press(button)
    assert child.scene == "two"


def test_one_tap_on_a_card_settles_a_choice(child):
    own(
        child,
        choice("way", ("left",), ("right",)),
        tell("left"),
        tell("right"),
        sheets=(None, None),
    )
    left, right = child.look().buttons
    child.press(right), child.press(left)
    assert child.look().words == "Words of right."


def test_the_first_card_cannot_lead_round_and_round(child):
    own(child, choice("way", ("round",), ("out",)), tell("round", "way"), tell("out"))
    assert [page.words for page in child.pages()].count("Words of round.") == 1


def test_a_complication_can_be_taken_and_stays_in_the_story(child, dice):
    hero = child.make_hero()
    child.begin(BELL.key, hero)
    dice.next(*[1] * 5)
    child.tap_on("Roll", "Dust in my eyes")
    assert child.look().words == words(BELL.scenes[0], "success")
    child.finish()
    assert child.seats[0].hero.distant.open_complications()
    assert not stored(hero).distant.complications


def test_heroes_set_out_rested(child):
    hurt = changes.take_complication(heir(), heir().choices.extra_die, "Stuffy nose")
    child.begin(BELL.key, hero := child.make_hero(sheet=hurt))
    assert not child.seats[0].hero.distant.open_complications()
    child.finish()
    assert stored(hero).distant.open_complications()


@pytest.mark.parametrize(
    ("face", "asked", "then"), [(6, "You did it! P, you tell", "won"), (1, "", "lost")]
)
def test_an_ending_that_falls_to_the_player_is_said_aloud_first(child, dice, face, asked, then):
    tug = stepping("tug", Step(Kind.CONTEST, ("athletics",), difficulty=5), won="won", lost="lost")
    own(child, tug, tell("won"), tell("lost"))
    dice.next(*[face] * 200)
    said = [page.words for page in child.pages()]
    aloud = [each for each in said if "Say it out loud" in each]
    assert [each[: len(asked)] for each in aloud] == ([asked] if asked else [])
    assert said[-2] == f"Words of {then}."


def test_a_critical_at_an_obstacle_is_said_aloud(child, dice):
    child.begin(PIE.key, child.make_hero(game="gold")).go_to("mushrooms")
    dice.next(*[6] * 12)
    page = next(page for page in child.pages() if "Say it out loud" in page.words)
    assert [each.label for each in page.buttons] == ["I told it!"]
    child.tap_on("I told it!")
    assert child.look().words == words(PIE.scene("mushrooms"), "won")


def test_at_an_obstacle_a_friend_helps_and_then_the_best_leads(child):
    child.begin(PIE.key, *child.new_heroes("gold", 2)).go_to("mushrooms")
    firsts = []
    for page in child.pages():
        if (label := page.buttons[0].label) == "Roll":
            break
        firsts.append(label)
    assert [each[:11] for each in firsts[2:]] == ["I will help", "I will lead"]
    assert "Help from friends +1" in page.now


def test_the_product_plays_the_foes_and_losing_leads_on(child, dice):
    own(child, *fight(count=2, threat=2), game="gold", sheets=[KNIGHT])
    dice.next(*[1] * 500)
    pages = list(child.pages())
    assert any("Here they come!" in page.now for page in pages)
    assert any("Defend against" in page.now for page in pages)
    assert pages[-2].words == "Words of lost."
    assert child.seats[0].hero.gold.endurance == KNIGHT.max_endurance


def test_foes_give_up_in_a_fight_that_drags(child, dice):
    own(child, *fight(), game="gold", sheets=[KNIGHT])
    dice.next(*[6] * 500)

    def wait(page):
        return next(
            (each for each in page.buttons if each.label.startswith("Wait")), page.buttons[0]
        )

    pages = list(child.pages(wait))
    assert sum("Here they come!" in page.now for page in pages) == LAST_ROUND - 1
    assert pages[-2].words == "Words of won."


@pytest.mark.parametrize("heroes", [1, 2])
def test_foes_that_are_too_much_are_made_fewer_and_weaker(child, heroes):
    own(child, *fight(count=9, threat=6), game="gold", sheets=[KNIGHT] * heroes)
    child.tap_on("Get ready!")
    foes = progress_of(Tabletop(child.table)).foes
    assert 1 <= len(foes) < 9 and {foe.threat for foe in foes} == {1}


def test_foes_that_fit_are_left_as_they_are(child):
    own(child, *fight(count=1, threat=2), game="gold", sheets=[KNIGHT] * 2)
    child.tap_on("Get ready!")
    assert [foe.threat for foe in progress_of(Tabletop(child.table)).foes] == [2]


@pytest.mark.parametrize(("asked", "called"), [(25, 12), (6, 6)])
def test_a_number_is_never_harder_than_hard(child, asked, called):
    """Three dice make 12 or more 38% of the time."""
    own(
        child,
        stepping(
            "roll", Step(Kind.ROLL, ("athletics",), difficulty=asked), success=None, miss=None
        ),
    )
    assert terms_of(child.seats[0].roll).difficulty == called


def test_a_gift_that_a_sheet_has_no_room_for_does_not_stop_the_story(child):
    full = heir()
    for number in range(MOST_GRANTED_ITEMS):
        full = changes.grant_item(full, f"Pebble {number}", "Luck")
    own(child, stepping("gift", Step(Kind.GIFT, thing="A bell"), then=None), sheets=[full])
    assert "You got a star!" in child.finish().now


def test_a_child_may_add_it_up_and_the_hero_remembers(child, dice):
    child.begin(BELL.key, hero := child.make_hero())
    assert "Add it yourself: off" in text_of(child.get("storybook-menu", child.key))
    child.tap("storybook-adds-up", child.key, child.seats[0].key, adds_up="yes")
    dice.next(1, 2, 3, 4)
    child.tap_on("Roll")
    page = child.look()
    assert "Add up your dice!" in page.now and stored(hero).adds_up
    total = sum(child.seats[0].roll.faces)
    child.press(page.button("Check"), answer=total)
    assert child.seats[0].roll.is_shown


def test_real_dice(child):
    child.begin(BELL.key, child.make_hero())
    assert "Use real dice" in child.look().now
    seat = child.seats[0]
    count = child.get("real-dice", seat.key, seat.roll_id).text.count('value="6"')
    child.tap("real-dice", seat.key, seat.roll_id, **{f"die_{n + 1}": 6 for n in range(count)})
    assert child.seats[0].roll.faces == [6] * count and child.seats[0].roll.real_dice


def test_it_works_with_no_script(child):
    own(child, tell("one", "two"), replace(tell("two"), read="<b>Two</b>"))
    button = child.look().button("Next")
    response = child.client.post(button.address, button.data, follow=True)
    assert "&lt;b&gt;Two&lt;/b&gt;" in response.text
