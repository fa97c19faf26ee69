"""The heroes at a table, by id. Anyone may join or leave between one step and the next."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from characters.rules.gold_glory import day
from characters.rules.gold_glory.hero import Hero
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.gold_glory.facts import Fact

Party = Mapping[int, Hero]
State = TypeVar("State")


class Step(NamedTuple, Generic[State]):
    """The new state, the whole party as it now is, and what happened."""

    state: State
    party: Party
    facts: tuple[Fact, ...] = ()


def member(party: Party, who: int | None) -> Hero:
    require(who in party, _("That hero is not in the party now."))
    return party[who or 0]


def standing_member(party: Party, who: int | None) -> Hero:
    hero = member(party, who)
    day.require_standing(hero)
    return hero


def standing(party: Party) -> Party:
    return {who: hero for who, hero in party.items() if not hero.taken_out}
