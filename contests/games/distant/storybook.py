"""This game's part in the storybook: endings that a child tells, Talents that fit, and prizes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from characters.rules.distant import changes, growing
from characters.rules.distant.helps import Help, HelpKind
from characters.rules.distant.hero import Grant, Hero
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.suggestions import is_suggested
from characters.rules.distant.traits import Trait
from contests.engine.games import StorybookRules
from contests.engine.tabletop import Tabletop
from contests.games.distant import scenes
from contests.games.distant.contests.actions import put_away
from contests.games.distant.contests.records import shown_contests, state_of, teller_of
from contests.games.distant.rolls.records import helps_on_offer, terms_of
from contests.games.distant.stars import give_stars
from contests.models import Roll, Seat
from contests.rolls.records import Picks
from contests.rules.adventures.claims import Claim
from contests.rules.adventures.shape import Adventure
from contests.rules.distant.choosing import best_trait
from contests.rules.distant.extended import Side
from contests.storybook.records import Cue, telling_cue


def _cue(tabletop: Tabletop, seats: Sequence[Seat]) -> Cue | None:
    for contest in shown_contests(tabletop) if tabletop.table.is_narrated else ():
        ending, teller = state_of(contest).ending, teller_of(tabletop, contest)
        if ending and teller and ending.teller is Side.PLAYER:
            return telling_cue(contest.pk, teller, ending.won, put_away)
    return None


def _rested(hero: Hero) -> Hero:
    mended = tuple(replace(each, mended=True) for each in hero.complications)
    return replace(hero, complications=mended)


def _claim(help: Help) -> Claim:
    """A Named Item is known by what it is good for. No scene asks for many things at once."""
    name = {
        HelpKind.ITEM: help.about,
        HelpKind.TOGETHER: INHERITANCES["company"].name,
        HelpKind.SIDE_BY_SIDE: "",
    }.get(help.kind, help.label)
    return Claim(help.key, name, is_suggested(name))


def _claims(seat: Seat, roll: Roll) -> list[Claim]:
    terms = terms_of(roll)
    return [_claim(each) for trait in terms.traits for each in terms.helps(seat, trait)]


def _picks_with(seat: Seat, roll: Roll, keys: Collection[str]) -> Picks:
    """One of each kind, for whichever Trait is then the best."""

    def ticks(trait: Trait) -> tuple[str, ...]:
        fitting = (each for each in helps_on_offer(seat, roll, trait) if each.key in keys)
        return tuple({each.kind: each.key for each in fitting}.values())

    terms = terms_of(roll)
    options = {trait: ticks(trait) for trait in terms.traits}
    best = best_trait(
        seat.hero.distant, options, terms.balance.usual_difficulty, balance=terms.balance
    )
    return Picks(options[best], best.value)


def _has_won(hero: Hero, adventure: Adventure) -> bool:
    won_alone = any(prize.story == adventure.key for prize in hero.grants)
    return won_alone or growing.was_paid_for(hero, adventure.key)


def _prizes(first: Hero, last: Hero) -> list[Grant]:
    return [grant for grant in last.grants[len(first.grants) :] if grant.star or grant.item]


STORYBOOK = StorybookRules(
    cue=_cue,
    rested=_rested,
    for_party=scenes.for_party,
    claims=_claims,
    picks_with=_picks_with,
    reward=lambda play, seat, adventure: give_stars(play, [seat], adventure),
    has_won=_has_won,
    prizes=_prizes,
    keep_prize=changes.win_alone,
)
