"""Exploring, and the weight of armour. One clock serves the whole party."""

from dataclasses import dataclass

from characters.rules.gold_glory.balance import FIRST, Balance
from characters.rules.gold_glory.hero import Hero, with_condition
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.gold_glory import numbers
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.party import Party, Step


@dataclass(frozen=True)
class Clock:
    """`turns_left` is what remains of a march that had to stop."""

    turn: int = 0
    turns_left: int = 0

    @property
    def minutes(self) -> int:
        return self.turn * numbers.MINUTES_PER_TURN


def must_rest(party: Party) -> tuple[int, ...]:
    return tuple(who for who, hero in party.items() if hero.must_rest)


def advance(
    clock: Clock, party: Party, turns: int = 1, *, fatigue: bool = True, balance: Balance = FIRST
) -> Step[Clock]:
    """The clock stops early at the turn where someone must rest or faint."""
    most = numbers.MOST_TURNS_AT_ONCE
    require(1 <= turns <= most, _("The clock moves 1 to %(most)s turns at a time.", most=most))
    if not fatigue:
        marched = Fact(Did.MARCHED, amount=turns)
        return Step(Clock(clock.turn + turns), without_fatigue(party), (marched,))
    require(not must_rest(party), _("A hero is too tired to go on. Rest or faint first."))
    after, gone = party, 0
    while gone < turns and not must_rest(after):
        after, gone = {who: _marched(hero, balance) for who, hero in after.items()}, gone + 1
    earned = {who: after[who].condition.tokens - party[who].condition.tokens for who in party}
    facts = (
        Fact(Did.MARCHED, amount=gone),
        *(Fact(Did.TIRED, who, tokens) for who, tokens in earned.items() if tokens),
        *(Fact(Did.MUST_REST, who) for who in must_rest(after)),
    )
    return Step(Clock(clock.turn + gone, turns - gone), after, facts)


def rest(clock: Clock, party: Party) -> Step[Clock]:
    """The party rests together. It raises the maximum, and gives no Endurance back."""
    rested = {
        who: with_condition(_relieved(hero, numbers.REST_TOKENS), turns_toward_token=0)
        for who, hero in party.items()
    }
    return Step(Clock(clock.turn + 1, clock.turns_left), rested, (Fact(Did.RESTED),))


def faint(clock: Clock, party: Party) -> Step[Clock]:
    """Everyone who had to rest faints for a turn, and their friends wait."""
    woken = {who: _relieved(party[who], numbers.FAINT_TOKENS) for who in must_rest(party)}
    require(woken, _("Nobody is tired enough to faint."))
    facts = tuple(Fact(Did.FAINTED, who) for who in woken)
    return Step(Clock(clock.turn + 1, clock.turns_left), {**party, **woken}, facts)


def without_fatigue(party: Party) -> Party:
    """For a table that switches fatigue off."""
    return {
        who: with_condition(hero, tokens=0, turns_toward_token=0) for who, hero in party.items()
    }


def _marched(hero: Hero, balance: Balance) -> Hero:
    now, interval = hero.condition, hero.as_worn(hero.armour, balance).token_turns
    if interval is None or hero.taken_out:
        return hero
    if now.turns_toward_token + 1 < interval:
        return with_condition(hero, turns_toward_token=now.turns_toward_token + 1)
    tokens = now.tokens + 1
    lost = max(now.endurance_lost, tokens)
    return with_condition(hero, tokens=tokens, turns_toward_token=0, endurance_lost=lost)


def _relieved(hero: Hero, tokens: int) -> Hero:
    return with_condition(hero, tokens=max(0, hero.condition.tokens - tokens))
