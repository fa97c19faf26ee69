"""Gold & Glory, played by ready-made heroes whose children tap only the big button.

So nobody spends a resource, heals or rolls again. The GM takes the suggested base and targets.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from benchmarks.simulated.report import PARTIES, Row, Run, measure
from characters.rules.gold_glory.balance import FIRST, LATEST, Balance
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import MOST_HELPERS
from characters.rules.gold_glory.pools import Task, gather, reroll_move
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from contests.rules.gold_glory import advice, aftermath, planning, rounds, turns
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.fight import Ending, Fight, start
from contests.rules.gold_glory.foes import BESTIARY, Foe
from contests.rules.gold_glory.obstacle import meet
from contests.rules.gold_glory.party import Party

GAME = "Gold & Glory"
HEROES = [ready.hero for ready in READY_MADE.values()]
GOBLINS, WOLVES = [BESTIARY["goblin"]] * 3, [BESTIARY["wolf"]] * 2
OGRE, DRAGON = [BESTIARY["ogre"]], [BESTIARY["dragon"]]
# Call everyone, then Send. For foes: Meet foes, Send and On with the story, and a tap for each.
CALL_TAPS, FOES_TAPS = 2, 3
# A fight that lasts this long is called off, and is not won.
MOST_ROUNDS = 50

Policy = Callable[[Fight, Party, tuple[Deed, ...]], Deed]


def rows(seed: int, runs: int) -> Iterator[Row]:
    numbers = {"first": FIRST, "latest": LATEST}
    # The adventure's mushrooms and knights have the Threat of these goblins and wolves.
    plays: dict[str, Callable[..., Run]] = {
        "the default call": _call,
        "scare off three goblins": partial(_obstacle, GOBLINS, Approach.DISPERSAL),
        "capture three goblins": partial(_obstacle, GOBLINS, Approach.CAPTURE),
        "scare off the dragon": partial(_obstacle, DRAGON, Approach.DISPERSAL),
    }
    fights = {"a goblin": GOBLINS[:1], "two wolves": WOLVES, "an ogre": OGRE, "the dragon": DRAGON}
    for name, foes in fights.items():
        plays[f"fight {name}"] = partial(_fight, foes, advice.first_choice, {})
    for (case, play), name, party in product(plays.items(), numbers, PARTIES):
        yield measure(GAME, case, name, party, partial(play, numbers[name], party), seed, runs)
    yield from _talk_rows(seed, runs)


def _talk_rows(seed: int, runs: int) -> Iterator[Row]:
    """The same fights with talk, at the hits that it needs and at one fewer and one more."""
    fights = {"two wolves": WOLVES, "an ogre": OGRE, "the dragon": DRAGON}
    ways = {"talking when it is better": talks_when_better, "always talking": always_talks}
    for name, how, change in product(fights, ways, (-1, 0, 1)):
        balance = replace(LATEST, talk_over_guard=LATEST.talk_over_guard + change)
        case = f"fight {name}, {how}, at Guard + {balance.talk_over_guard}"
        for party in (4,) if change else PARTIES:
            play = partial(_fight, fights[name], ways[how], {}, balance, party)
            yield measure(GAME, case, "latest", party, play, seed, runs)


def talks_when_better(fight: Fight, party: Party, deeds: tuple[Deed, ...]) -> Deed:
    talks = [deed for deed in deeds if deed.act is Act.TALK]
    return advice.best_first(fight, party, [advice.first_choice(fight, party, deeds), *talks])[0]


def always_talks(fight: Fight, party: Party, deeds: tuple[Deed, ...]) -> Deed:
    """Whenever it has a chance, even if it can only cost the foe an attack."""
    each = ((deed, advice.odds_of(fight, party, deed)) for deed in deeds if deed.act is Act.TALK)
    talks = advice.best_first(fight, party, [d for d, odds in each if odds and not odds.hopeless])
    return talks[0] if talks else advice.first_choice(fight, party, deeds)


def _party(size: int, chance: Random) -> Party:
    """A hero's id is their place among the ready-made heroes."""
    return {who: HEROES[who] for who in chance.sample(range(len(HEROES)), size)}


def _throw(hero: Hero, task: Task, chance: Random) -> tuple[Roll, int]:
    """The roll and its taps. "Keep it" is asked only if the hero could roll again."""
    roll = gather(hero, task).throw(chance)
    return roll, 1 + bool(reroll_move(hero, task.skill, roll))


def _call(balance: Balance, size: int, chance: Random) -> Run:
    skill = chance.choice(list(Skill))
    task = Task(skill.usual_attribute, skill, balance.usual_need)
    thrown = [_throw(hero, task, chance) for hero in _party(size, chance).values()]
    won = sum(roll.result.succeeded for roll, _taps in thrown) / size
    return Run(won, size, CALL_TAPS + sum(taps for _roll, taps in thrown), False)


def _obstacle(
    foes: Sequence[Foe], approach: Approach, balance: Balance, size: int, chance: Random
) -> Run:
    party = _party(size, chance)
    obstacle = planning.choose(meet(foes, party, balance=balance), approach)
    best = planning.best_leader(obstacle, party)
    assert best
    obstacle = planning.lead(obstacle, party, best.leader)
    helpers = [who for who in party if who != best.leader][:MOST_HELPERS]
    for who in helpers:
        obstacle = planning.help_out(obstacle, party, who)
    roll = gather(party[best.leader], planning.task(obstacle, party)).throw(chance)
    obstacle = aftermath.settle(planning.rolled(obstacle, party, roll), party).state
    # The way in, Roll and Keep it; each hero's part, unless alone; and agreeing on a loss.
    taps = 3 + (size > 1) + len(helpers) + bool(obstacle.loss)
    return Run(obstacle.aim_met, 1, FOES_TAPS + len(foes) + taps, len(helpers) + 1 < size)


def _fight(
    foes: Sequence[Foe],
    policy: Policy,
    chosen: dict[object, Deed],
    balance: Balance,
    size: int,
    chance: Random,
) -> Run:
    """`chosen` remembers the policy's answers between runs, because weighing deeds is slow."""
    party, fight = _party(size, chance), start(foes, heroes=size, balance=balance)
    rolls, taps, had_a_turn = 0, FOES_TAPS + len(foes) + 1, set()
    while fight.is_open and fight.round <= MOST_ROUNDS:
        if fight.foes_to_aim:
            taps += 1
            for each in rounds.suggested_aims(fight, party):
                fight = rounds.aim(fight, party, each.foe, each.hero).state
        if fight.aims:
            deed = Deed(Act.DEFEND, fight.aims[0].hero, foe=fight.aims[0].foe)
        else:
            deed = _choose(fight, party, policy, chosen)
            had_a_turn.add(deed.hero)
            taps += 1
        roll = None
        if task := turns.task_for(fight, party, deed):
            roll, roll_taps = _throw(party[deed.hero], task, chance)
            rolls, taps = rolls + 1, taps + roll_taps
        fight, party, _facts = turns.resolve(fight, party, deed, roll)
    return Run(fight.ending is Ending.WON, rolls, taps, len(had_a_turn) < size)


def _choose(fight: Fight, party: Party, policy: Policy, chosen: dict[object, Deed]) -> Deed:
    who = fight.heroes_to_act(party)[0]
    hero = (who, party[who].mana, fight.helped.count(who))
    seen = (*hero, fight.balance, fight.heroes, fight.endurance, fight.stalled)
    deed = chosen.get(seen) or policy(fight, party, turns.deeds_for(fight, party, who))
    if deed.foe is not None:
        # Any other choice depends on the friends too.
        chosen[seen] = deed
    return deed
