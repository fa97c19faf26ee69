"""Changes a finished hero's creation choices. The ledger is kept, so it must stay legal."""

from dataclasses import replace

from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.choices import Choices, check_choices
from characters.rules.gold_glory.hero import Hero, with_condition
from characters.rules.gold_glory.holdings import Holdings
from characters.rules.gold_glory.ledger import Kind, Line, why
from characters.rules.gold_glory.replay import first_fault
from characters.rules.gold_glory.skills import rank_label
from characters.rules.language import _
from characters.rules.refusal import Refused

_RANKS = (Kind.ATTRIBUTE, Kind.SKILL)


def settled(hero: Hero, *, ever: bool = True) -> frozenset[str]:
    """The attributes and skills raised with Glory.

    Without `ever`, those taken back are left out. The starting ranks of the rest cannot change.
    """
    return _bought(hero, _RANKS, ever)


def learned(hero: Hero, *, ever: bool = True) -> frozenset[str]:
    return _bought(hero, (Kind.MOVE,), ever)


def _bought(hero: Hero, kinds: tuple[Kind, ...], ever: bool) -> frozenset[str]:
    lines = hero.ledger if ever else hero.holdings.standing.values()
    return frozenset(line.what for line in lines if line.kind in kinds)


def remade(hero: Hero, choices: Choices) -> Hero:
    check_choices(choices)
    if fault := first_fault(choices, hero.ledger):
        number, cause = fault
        bought = _("You spent Glory on this: “%(line)s”.", line=why(hero.ledger, number))
        raise Refused(f"{bought} {_way_out(hero, hero.ledger[number], cause)}")
    changed = _within_limits(replace(hero, choices=choices))
    check(changed)
    return changed


def _way_out(hero: Hero, line: Line, cause: str) -> str:
    if line.kind in _RANKS:
        first = Holdings.of(hero.choices).ranks[line.what]
        return _(
            "So %(name)s must start at %(rank)s. Put it back, and you are all set.",
            name=rank_label(line.what),
            rank=first,
        )
    return _("%(cause)s Go back and pick again.", cause=cause)


def _within_limits(hero: Hero) -> Hero:
    """Today's harm and spending carry over, as far as the new hero can hold them."""
    now, known = hero.condition, {move.key for move in hero.moves}
    return with_condition(
        hero,
        endurance_lost=min(now.endurance_lost, hero.untired_endurance),
        tokens=min(now.tokens, hero.untired_endurance),
        mana_spent=min(now.mana_spent, hero.max_mana),
        moves_used=tuple(key for key in now.moves_used if key in known),
    )
