from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.rules.dice import throw
from characters.rules.distant.changes import mend_complication, take_complication
from characters.rules.distant.traits import Trait
from characters.rules.refusal import Refused
from contests.rules.distant.extended import Contest, begin
from contests.rules.distant.judging import offer
from contests.rules.distant.modifiers import Modifiers
from contests.rules.distant.plans import work_out
from tests.characters.rules.distant.heroes import WORKED_HERO, heir_with, heroes, quick


def steps(plan):
    return [(step.label, step.amount) for step in plan.steps]


def test_the_sheet_adds_dice_and_spare_dice_lower_the_target():
    ticked = ["talent-warcraft", "company-together", "item-inherited"]
    plan = work_out(heir_with("company", "named-item"), Trait.WARCRAFT, ticked, 5)
    assert (plan.pool.dice, plan.thrown, plan.target) == (7, 5, -5)
    assert steps(plan) == [("Difficulty", 5), ("Spare dice", -10)]


def test_complications_stack_on_their_trait_until_mended():
    hero = WORKED_HERO
    for trait in (Trait.ATHLETICS, Trait.ATHLETICS, Trait.LINEAGE):
        hero = take_complication(hero, trait, "Mud")
    assert work_out(hero, Trait.ATHLETICS, [], 10).target == 20
    assert work_out(mend_complication(hero, 0), Trait.ATHLETICS, [], 10).target == 15


@pytest.mark.parametrize(
    ("kin", "targets"), [("elf", [15, 15, 10, 10, 10, 5]), ("dwarf", [10, 10, 10, 10, 10, 5])]
)
def test_armour(kin, targets):
    armour = Modifiers(armour=True)
    assert [work_out(heir_with(kin), trait, [], 10, armour).target for trait in Trait] == targets


def test_a_company_side_by_side_cancels_doing_several_things():
    busy = Modifiers(extra_things=2)
    alone = work_out(WORKED_HERO, Trait.WARCRAFT, [], 10, busy)
    shared = work_out(WORKED_HERO, Trait.WARCRAFT, ["company-side-by-side"], 10, busy)
    assert (alone.target, shared.target, shared.pool.dice) == (20, 10, 3)


def test_a_secret_step_is_marked():
    modifiers = Modifiers(clever_plan=True, gm=2, secret=7)
    plan = work_out(WORKED_HERO, Trait.LINEAGE, [], Contest(20, +5), modifiers)
    assert steps(plan) == [
        ("Contest number", 20),
        ("Last turn", 5),
        ("Clever plan", -5),
        ("From the GM", 2),
        ("Secret", 7),
    ]
    assert (plan.target, plan.open_target) == (29, 22)


@pytest.mark.parametrize(
    ("ticked", "against", "modifiers", "cause"),
    [
        (["talent-warcraft", "talent-inherited-0-2"], 10, Modifiers(), "one Talent"),
        (["company-together", "company-side-by-side"], 10, Modifiers(), "one way"),
        (["talent-athletics"], 10, Modifiers(), "cannot help"),
        ([], 31, Modifiers(), "5 to 30"),
        ([], begin(10).ended_early(won=False), Modifiers(), "already over"),
        ([], 10, Modifiers(extra_things=-1), "extra things"),
        ([], 10, Modifiers(secret=31), "-30 to 30"),
    ],
)
def test_refusals(ticked, against, modifiers, cause):
    with pytest.raises(Refused, match=cause):
        work_out(WORKED_HERO, Trait.WARCRAFT, ticked, against, modifiers)


free = st.integers(-30, 30)
any_modifiers = st.builds(Modifiers, st.integers(0, 5), st.booleans(), st.booleans(), free, free)


@quick
@given(heroes(), st.sampled_from(Trait), st.integers(5, 30), any_modifiers)
def test_any_hero_can_roll_and_the_roll_can_be_stored(hero, trait, difficulty, modifiers):
    ticked = {each.kind: each.key for each in hero.helps(trait) if each.dice}.values()
    contest = begin(difficulty)
    plan = work_out(hero, trait, ticked, contest, modifiers)
    assert 1 <= plan.thrown <= 5
    assert sum(step.amount for step in plan.steps) == plan.target
    offered = offer(throw(plan.thrown, Random(difficulty)), plan.target, contest)
    for stored in (modifiers, plan, offered):
        assert (
            msgspec.convert(msgspec.json.decode(msgspec.json.encode(stored)), type(stored))
            == stored
        )
