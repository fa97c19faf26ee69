"""Whatever the players and the GM tap, in whatever order."""

from contextlib import suppress
from random import Random

from django.contrib.staticfiles import finders

from characters.rules.gold_glory import day, shop
from characters.rules.gold_glory.balance import FIRST, LATEST
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.creation import surprise
from characters.rules.gold_glory.gear import ARMOURS, CONSUMABLES
from characters.rules.gold_glory.pools import gather
from characters.rules.refusal import Refused
from contests.rules.gold_glory import aftermath, clock, planning, resources, rounds, split, turns
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.deeds import Act
from contests.rules.gold_glory.facts import SENTENCES, Did, tell
from contests.rules.gold_glory.fight import Ending, Side, start
from contests.rules.gold_glory.foes import BESTIARY, foe_labels
from contests.rules.gold_glory.obstacle import MANA, Stage, Way, meet
from contests.rules.gold_glory.party import Step
from tests.characters.rules.gold_glory.heroes import paid, stored

RESOURCES = [MANA, *(item.key for item in CONSUMABLES)]


def any_party(chance):
    party = {}
    for who in range(chance.randint(1, 4)):
        hero, armour = paid(surprise(chance), gold=700), chance.choice(ARMOURS[1:]).key
        hero = shop.equip(shop.buy(hero, armour), armour)
        hero = shop.buy(hero, chance.choice(CONSUMABLES).key)
        party[who] = day.harm(hero, chance.randint(0, 14))
    return clock.advance(clock.Clock(), party, chance.randint(1, 6)).party


def any_foes(chance):
    return chance.choices(list(BESTIARY.values()), k=chance.randint(1, 3))


def any_tap(obstacle, party, chance):
    who, way = chance.choice(list(party)), chance.choice(list(Way))

    def roll():
        task = planning.task(obstacle, party)
        return planning.rolled(obstacle, party, gather(party[obstacle.leader], task).throw(chance))

    def offer():
        what = chance.choice([*resources.resources_of(party[who]), chance.choice(RESOURCES)])
        return resources.offer(obstacle, party, who, what, way, chance.randint(1, 6))

    tap = chance.choice(
        [
            lambda: planning.choose(obstacle, chance.choice(list(Approach))),
            lambda: planning.lead(obstacle, party, who),
            lambda: planning.help_out(obstacle, party, who),
            lambda: resources.withdraw(obstacle, who),
            roll,
            offer,
            offer,
            lambda: aftermath.settle(obstacle, party),
            lambda: chance.choice([aftermath.take_more, aftermath.take_less])(obstacle, party, who),
            lambda: aftermath.take_loss(obstacle, party),
        ]
    )
    step = tap()
    return step if isinstance(step, Step) else Step(step, party)


def amount_of(hero, what):
    return hero.mana // 2 if what == MANA else hero.count(what)


def test_an_obstacle_takes_nobody_out_and_spends_each_offer_once():
    spent_ways = set()
    for seed in range(120):
        chance = Random(seed)
        before = party = any_party(chance)
        obstacle = meet(any_foes(chance), party)
        for _ in range(250):
            with suppress(Refused):
                obstacle, party, _ = any_tap(obstacle, party, chance)
        assert obstacle.stage is Stage.DONE and stored(obstacle) == obstacle
        shares = aftermath.shares(obstacle, party)
        assert sum(shares.values()) + obstacle.left_over == obstacle.loss
        for who, hero in party.items():
            check(hero)
            assert not hero.taken_out and not (obstacle.left_over and hero.endurance)
            assert before[who].endurance - hero.endurance == split.cost(hero, shares.get(who, 0))
            spent = [offer.what for offer in obstacle.offers if offer.hero == who and offer.spent]
            assert len(spent) <= 1
            for what in RESOURCES:
                assert (
                    amount_of(before[who], what) - spent.count(what) == amount_of(hero, what) >= 0
                )
        spent_ways |= {offer.way for offer in obstacle.offers if offer.spent}
    assert spent_ways == set(Way)


def test_every_deed_on_offer_works_and_every_fight_ends():
    endings, done = set(), set()
    for seed in range(60):
        chance = Random(seed)
        party, foes, ambush = any_party(chance), any_foes(chance), chance.choice([None, *Side])
        fight = start(foes, ambush=ambush, heroes=len(party), balance=(FIRST, LATEST)[seed % 2])
        for _ in range(600):
            if not fight.is_open:
                break
            if fight.foes_to_aim:
                for each in rounds.suggested_aims(fight, party):
                    fight = rounds.aim(fight, party, each.foe, each.hero).state
            deed = chance.choice(
                [each for who in party for each in turns.deeds_for(fight, party, who)]
            )
            task = turns.task_for(fight, party, deed)
            roll = task and gather(party[deed.hero], task).throw(chance)
            fight, party, facts = turns.resolve(fight, party, deed, roll, task)
            assert all(tell(stored(fact), {}, foe_labels(fight.foes)) for fact in facts)
            done.add((deed.act, deed.icon, deed.label))
        for hero in party.values():
            check(hero)
            assert not hero.taken_out
        endings.add(fight.ending)
    assert endings == {Ending.WON, Ending.GOT_AWAY, Ending.BEATEN}
    assert {act for act, _, _ in done} == set(Act) - {Act.IDEA}
    assert all(finders.find(f"art/icons/{icon}.svg") for _, icon, _ in done)


def test_every_fact_has_a_sentence():
    assert set(SENTENCES) == set(Did)
