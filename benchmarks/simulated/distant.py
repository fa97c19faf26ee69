"""A Distant Inheritance, played by new heroes whose children tap only the big button."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from benchmarks.simulated.report import PARTIES, Row, Run, measure
from characters.rules import dice
from characters.rules.distant.helps import HelpKind
from characters.rules.distant.hero import Hero
from characters.rules.distant.surprise import surprise
from characters.rules.distant.traits import Trait
from contests.rules.distant import extended, judging
from contests.rules.distant.balance import FIRST, LATEST, Balance
from contests.rules.distant.choosing import best_trait
from contests.rules.distant.plans import work_out

GAME = "A Distant Inheritance"
# Call everyone, then Send. A scene needs only Start.
CALL_TAPS, SCENE_TAPS = 2, 1
# Every Archetype has three dice in one of these.
FOUR_TRAITS = (Trait.ATHLETICS, Trait.BURGLARY, Trait.EDUCATION, Trait.WARCRAFT)


class Case(NamedTuple):
    name: str
    extended: bool = False
    # Whether each child also ticks a Talent.
    talent: bool = False
    # With none, the GM names one Trait by chance, at the table's usual difficulty.
    traits: tuple[Trait, ...] = ()
    difficulty: int | None = None


def cases() -> Iterator[Case]:
    yield Case("the default call")
    yield Case("the default call, with a Talent", talent=True)
    yield Case("the default call as a contest", extended=True)
    case = Case("four Traits at 10", True, False, FOUR_TRAITS, 10)
    yield case
    yield case._replace(name=f"{case.name}, with a Talent", talent=True)


def rows(seed: int, runs: int) -> Iterator[Row]:
    # Making a hero costs more than playing one, so parties are drawn from one crowd.
    chance = Random(seed)
    crowd = [Hero(surprise(chance)) for _ in range(max(runs, *PARTIES))]
    numbers = {"first": FIRST, "latest": LATEST}
    for case, name, party in product(cases(), numbers, PARTIES):
        play = partial(_play, case, numbers[name], crowd, party)
        yield measure(GAME, case.name, name, party, play, seed, runs)


def _play(case: Case, balance: Balance, crowd: list[Hero], party: int, chance: Random) -> Run:
    heroes = chance.sample(crowd, party)
    traits = case.traits or (chance.choice(list(Trait)),)
    difficulty = case.difficulty or balance.usual_difficulty
    held_for = party - 1 if balance.everyone_gets_a_go else 0
    contest = extended.begin(difficulty, held_for=held_for) if case.extended else None
    taps = SCENE_TAPS if case.traits else CALL_TAPS
    outcomes: list[judging.Outcome] = []
    for hero in cycle(heroes) if contest else heroes:
        number = contest.standing if contest else difficulty
        trait = best_trait(hero, dict.fromkeys(traits, ()), number, balance=balance)
        talents = [each.key for each in hero.helps(trait) if each.kind == HelpKind.TALENT]
        ticked = talents[:1] if case.talent else []
        plan = work_out(hero, trait, ticked, contest or difficulty, balance=balance)
        offer = judging.offer(dice.throw(plan.thrown, chance), plan.target, contest)
        # A tick carries over to later turns. "Keep it" is asked only if there is another choice.
        ticks = len(ticked) if len(outcomes) < party else 0
        taps += ticks + 1 + (offer.prominence != judging.Prominence.ABSENT)
        outcomes.append(offer.kept)
        contest = offer.kept.contest
        if ending := offer.kept.ending:
            return Run(ending.won, len(outcomes), taps, len(outcomes) < party)
    return Run(sum(each.band.success for each in outcomes) / party, party, taps, False)
