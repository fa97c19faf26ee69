import pytest

from characters.rules.gold_glory import day, pools
from characters.rules.gold_glory.effects import ExtraDie, Reroll, Restore
from characters.rules.gold_glory.moves import MOVES, moves_of
from characters.rules.gold_glory.pools import Task, gather
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from tests.characters.rules.gold_glory.heroes import hero_with, refused


def each_move(effect):
    keys = [key for key, move in MOVES.items() if isinstance(move.effect, effect)]
    return pytest.mark.parametrize("move", [MOVES[key] for key in keys], ids=keys)


def knowing(move):
    return hero_with(moves=(move.key,), **{move.skill: 2})


def test_every_skill_has_three_moves_and_no_two_share_a_key():
    assert all(len(moves_of(skill)) >= 3 for skill in Skill)
    assert len(MOVES) == sum(len(moves_of(skill)) for skill in Skill)


@each_move(ExtraDie)
def test_an_extra_die_is_thrown_where_it_fits_and_nowhere_else(move):
    fits = Task(move.skill.usual_attribute, move.skill, 1, move.effect.situation)
    assert gather(knowing(move), fits, [move.key]).bonus_dice == 1
    other = move.skill if move.effect.situation else next(s for s in Skill if s != move.skill)
    with refused("does not fit"):
        gather(knowing(move), Task(other.usual_attribute, other, 1), [move.key])


@each_move(Reroll)
def test_a_reroll_throws_only_the_misses_once_a_day(move):
    roll = Roll((1, 5, 2), (3, 6), 2, 4)
    hero, again = pools.reroll(knowing(move), move.skill, roll, (4, 1, 6))
    assert again == Roll((4, 5, 1), (6, 6), 2, 4)
    with refused("left today"):
        pools.reroll(hero, move.skill, again, (6,))
    assert pools.reroll_move(day.new_day(hero), move.skill, again) == move
    assert [skill for skill in Skill if pools.reroll_move(knowing(move), skill, roll)] == [
        move.skill
    ]


@each_move(Restore)
def test_a_restoring_move_heals_once_a_day(move):
    with refused("full"):
        day.use_move(knowing(move), move.key)
    hero = day.use_move(day.harm(knowing(move), 7), move.key)
    assert hero.endurance == 1 + move.effect.endurance
    with refused("today"):
        day.use_move(hero, move.key)


def test_used_to_the_weight_doubles_both_intervals():
    plain = hero_with("medium-armour")
    eased = hero_with("medium-armour", moves=("used-to-the-weight",))
    assert (plain.token_turns, plain.drain_rounds) == (3, 3)
    assert (eased.token_turns, eased.drain_rounds) == (6, 6)
