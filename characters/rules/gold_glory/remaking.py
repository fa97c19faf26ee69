"""New first choices for a finished hero. The ledger stays, so it must still make sense."""

from dataclasses import replace

from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.choices import Choices, check_choices
from characters.rules.gold_glory.entries import allow
from characters.rules.gold_glory.hero import Hero, with_condition
from characters.rules.gold_glory.holdings import Holdings
from characters.rules.gold_glory.ledger import Kind, Line, why
from characters.rules.refusal import Refused

_RANKS = (Kind.ATTRIBUTE, Kind.SKILL)


def settled(hero: Hero) -> frozenset[str]:
    """What Glory has ever raised. Its price was for the rank after the first one."""
    return frozenset(line.what for line in hero.ledger if line.kind in _RANKS)


def learned(hero: Hero) -> frozenset[str]:
    return frozenset(line.what for line in hero.ledger if line.kind is Kind.MOVE)


def remade(hero: Hero, choices: Choices) -> Hero:
    check_choices(choices)
    held = Holdings.of(choices)
    for number, line in enumerate(hero.ledger):
        try:
            allow(held, line)
        except Refused as refusal:
            bought = f"You spent Glory on this: “{why(hero.ledger, number)}”."
            raise Refused(f"{bought} {_way_out(hero, line, refusal)}") from None
        held.enter(line)
    changed = _within_limits(replace(hero, choices=choices))
    check(changed)
    return changed


def _way_out(hero: Hero, line: Line, refusal: Refused) -> str:
    if line.kind in _RANKS:
        first = Holdings.of(hero.choices).ranks[line.what]
        return f"So {line.what.title()} must start at {first}. Put it back, and you are all set."
    return f"{refusal} Go back and pick again."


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
