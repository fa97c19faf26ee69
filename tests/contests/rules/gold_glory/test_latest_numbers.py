"""Fights and obstacles by the latest numbers. Without a `balance`, the rules are the first's."""

from dataclasses import replace

import pytest

from characters.rules.gold_glory.balance import FIRST, LATEST
from characters.rules.gold_glory.pools import gather
from characters.rules.gold_glory.ready_made import READY_MADE
from contests.rules.gold_glory import advice, aftermath, planning, resources, turns
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.deeds import Act
from contests.rules.gold_glory.fight import Ending, Side, add_foe, start
from contests.rules.gold_glory.foes import BESTIARY
from contests.rules.gold_glory.obstacle import Way, meet
from tests.characters.rules.gold_glory.heroes import hero_with, refused, stored
from tests.contests.rules.gold_glory.test_fight import ADA, BO, Scene

RAT, DRAGON = BESTIARY["rat"], BESTIARY["dragon"]
SCROLL = "spell-scroll"


def scene_of(*heroes, foes=("ghost",), **how):
    return Scene(*heroes, foes=foes, heroes=len(heroes), balance=LATEST, **how)


def first_choice(scene, who=ADA):
    deeds = turns.deeds_for(scene.fight, scene.party, who)
    return advice.first_choice(scene.fight, scene.party, deeds)


@pytest.mark.parametrize(("heroes", "each"), [(1, 3), (2, 4), (4, 6), (6, 8)])
def test_a_foes_endurance_grows_with_the_party_and_so_does_a_latecomers(heroes, each):
    fight = add_foe(stored(start([RAT], heroes=heroes, balance=LATEST)), DRAGON)
    assert fight.endurance == (each, 6 * each)
    assert start([DRAGON], heroes=heroes).endurance == (18,)


def test_the_suggested_base_is_at_least_the_strongest_threat():
    party = dict.fromkeys(range(4), hero_with())
    bands = ([RAT] * 3, [DRAGON], [RAT] * 30)
    assert [meet(foes, party, balance=LATEST).base for foes in bands] == [2, 6, 5]
    assert [meet(foes, party).base for foes in bands] == [2, 3, 5]


@pytest.mark.parametrize(
    ("ready", "skill", "attribute"),
    [
        ("knight", "fight", "might"),
        ("wizard", "magic", "wits"),
        ("ranger", "shoot", "agility"),
        ("spy", "fight", "agility"),
        ("healer", "magic", "wits"),
        ("bard", "shoot", "agility"),
        ("inventor", "fight", "might"),
    ],
)
def test_every_ready_made_hero_is_first_offered_an_attack_that_mostly_hits(ready, skill, attribute):
    scene = scene_of(READY_MADE[ready].hero, foes=["rat"])
    deed = first_choice(scene)
    task = turns.task_for(scene.fight, scene.party, deed)
    assert (deed.act, task.skill, task.attribute) == (Act.ATTACK, skill, attribute)
    assert advice.odds_of(scene.fight, scene.party, deed).success > 0.8


def test_a_spark_costs_no_mana_and_does_two_damage_whatever_is_in_hand():
    scene = scene_of(hero_with("heavy-weapon", wits=4, magic=1), foes=["ogre"])
    assert scene.do(ADA, Act.ATTACK, 6, 6, 6, 1, what="spark", foe=0) == ["Ada hits Ogre for 3."]
    assert scene.party[ADA].mana == 6


def test_only_a_light_weapon_attacks_with_agility():
    with refused("cannot attack that way"):
        scene_of(hero_with("reach-weapon", agility=1)).do(ADA, Act.ATTACK, 6, what="nimble", foe=0)


def test_the_first_numbers_have_one_attack_and_no_talk():
    scene = Scene(READY_MADE["spy"].hero)
    at_foe = [deed.key for deed in turns.deeds_for(scene.fight, scene.party, ADA) if deed.foe == 0]
    assert at_foe == ["attack::0:"]


def test_with_no_chance_to_hit_a_spell_or_help_or_running_comes_first():
    weak = hero_with(might=1)
    assert first_choice(Scene(READY_MADE["wizard"].hero, foes=["ogre"])).key == "cast:mighty:0:"
    assert first_choice(scene_of(weak, weak)).key == f"help:::{BO}"
    assert first_choice(scene_of(hero_with(might=2, athletics=2))).act is Act.FLEE
    assert first_choice(scene_of(weak)).act is Act.WAIT


def test_the_first_attack_finishes_a_hurt_foe():
    scene = scene_of(READY_MADE["ranger"].hero, foes=["wolf", "wolf"])
    scene.fight = replace(scene.fight, endurance=(6, 2))
    assert first_choice(scene).foe == 1


def test_talk_needs_one_hit_more_than_guard_and_costs_a_fresh_foe_one_attack():
    scene = scene_of(hero_with(heart=3), hero_with(heart=3))
    assert scene.do(ADA, Act.TALK, 6, 6, 1, foe=0) == ["Ada talks, but Ghost will not listen."]
    assert scene.do(BO, Act.TALK, 6, 6, 6, foe=0) == [
        "Bo makes Ghost stop and think.",
        "Ghost is still thinking, and does not attack.",
        "Round 2 begins.",
    ]
    scene.do(ADA, Act.WAIT)
    scene.do(BO, Act.WAIT)
    assert (scene.fight.endurance, scene.fight.foes_to_act) == ((12,), (0,))


def test_a_foe_stalled_in_an_ambush_loses_its_first_attack_and_is_not_talked_to_again():
    scene = scene_of(hero_with(heart=3), foes=["ghost", "rat"], ambush=Side.HEROES)
    scene.do(ADA, Act.TALK, 6, 6, 6, foe=0)
    deeds = turns.deeds_for(scene.fight, scene.party, ADA)
    assert [deed.foe for deed in deeds if deed.act is Act.TALK] == [1]
    scene.do(ADA, Act.WAIT)
    assert scene.fight.foes_to_act == (1,)


@pytest.mark.parametrize(("left", "ending"), [(7, None), (6, Ending.WON)])
def test_a_foe_at_half_its_endurance_is_talked_out_of_the_fight(left, ending):
    scene = scene_of(hero_with(heart=3), hero_with())
    scene.fight = replace(scene.fight, endurance=(left,))
    scene.do(ADA, Act.TALK, 6, 6, 6, foe=0)
    assert scene.fight.ending is ending


@pytest.mark.parametrize(("armour", "rounds"), [("medium-armour", 6), ("heavy-armour", 4)])
def test_armour_drains_at_the_fights_own_interval(armour, rounds):
    scene, left = scene_of(hero_with(armour)), []
    for _round in range(rounds):
        scene.quiet_round()
        left.append(scene.party[ADA].endurance)
    assert left == [8] * (rounds - 1) + [7]


def rolled(faces, balance=LATEST, declares=False):
    """Ada leads a Rout that needs 3 hits. She and Bo each have a scroll."""
    party = {ADA: hero_with(SCROLL, might=3), BO: hero_with(SCROLL)}
    obstacle = planning.choose(meet([RAT], party, base=3, balance=balance), Approach.EXTERMINATION)
    obstacle = planning.lead(obstacle, party, ADA)
    if declares:
        obstacle = resources.offer(obstacle, party, BO, SCROLL, Way.DECLARATION).state
    roll = gather(party[ADA], planning.task(obstacle, party)).read(faces)
    return stored(planning.rolled(obstacle, party, roll)), party


@pytest.mark.parametrize(
    ("faces", "balance", "loss"),
    [((6, 1, 1), LATEST, 0), ((1, 1, 1), LATEST, 1), ((6, 1, 1), FIRST, 1)],
)
def test_a_declaration_can_take_a_misss_loss_to_nothing(faces, balance, loss):
    obstacle, party = rolled(faces, balance, declares=True)
    assert Way.HINDSIGHT_SOFTEN not in resources.ways_open(obstacle, party)
    settled = aftermath.settle(obstacle, party)
    assert (settled.state.loss, settled.party[BO].count(SCROLL)) == (loss, 0)


def test_hindsight_alone_never_takes_a_miss_below_one():
    obstacle, party = rolled((6, 1, 1))
    obstacle, party, _ = resources.offer(obstacle, party, ADA, SCROLL, Way.HINDSIGHT_SOFTEN)
    assert aftermath.loss_now(obstacle, party) == 1
    assert Way.HINDSIGHT_SOFTEN not in resources.ways_open(obstacle, party)


def test_a_die_is_worth_buying_while_the_party_can_still_reach_the_hits():
    assert not resources.out_of_reach(*rolled((6, 1, 1)))
    assert resources.out_of_reach(*rolled((1, 1, 1)))
    assert not resources.out_of_reach(*rolled((1, 1, 1)), with_idea=True)
    obstacle, party = rolled((6, 1, 1))
    assert resources.out_of_reach(
        *resources.offer(obstacle, party, BO, SCROLL, Way.HINDSIGHT_DIE, 1)[:2]
    )


def test_an_obstacle_becomes_a_fight_by_its_own_numbers():
    fights = (
        aftermath.to_fight(rolled((1, 1, 1), each)[0], heroes=2)[1] for each in (FIRST, LATEST)
    )
    assert [fight.endurance for fight in fights] == [(3,), (4,)]
