"""What Glory can buy, with a few things picked out for this hero."""

from dataclasses import dataclass
from typing import Any

from characters.games.gold_glory.display.hues import HUES
from characters.games.gold_glory.display.pictures import picture
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ledger import TRAINING, Kind
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS
from characters.rules.gold_glory.training import Offer, Prices, offers

PICKED_OUT = 4
MOST_OF_A_KIND = 2


@dataclass(frozen=True)
class Lesson:
    offer: Offer
    hue: str
    # The skill that gains by it. For an attribute, the hero's best of those that roll it.
    helps: Skill
    known: bool = False
    ideas: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """The HTML id leaves out the rank, so that keyboard focus survives a purchase."""
        return f"train-{self.offer.kind}-{self.offer.what}"

    @property
    def picture(self) -> str:
        return picture(self.offer.what)


def shelves(sheet: Sheet, prices: Prices) -> dict[str, Any]:
    lessons = [_lesson(sheet, offer) for offer in offers(sheet, prices)]
    picks = _picked_out(sheet, lessons)
    rest = [each for each in lessons if each not in picks]
    rest.sort(key=lambda each: not each.offer.affordable)
    by_kind = {kind: [each for each in rest if each.offer.kind is kind] for kind in TRAINING}
    moves = by_kind[Kind.MOVE]
    return {
        "picks": picks,
        "skills": by_kind[Kind.SKILL],
        "attributes": by_kind[Kind.ATTRIBUTE],
        "moves": [each for each in moves if each.known or not each.offer.blocked],
        "later_moves": [each for each in moves if each.offer.blocked and not each.known],
        "specializations": by_kind[Kind.SPECIALIZATION],
    }


def _picked_out(sheet: Sheet, lessons: list[Lesson]) -> list[Lesson]:
    """What the hero can afford, for the skills that they are best at. Or else, the nearest."""
    loved = {special.skill for special in sheet.specializations}
    on_offer = [each for each in lessons if not each.offer.blocked]
    wanted = [each for each in on_offer if each.offer.affordable] or on_offer
    wanted.sort(
        key=lambda each: (each.offer.short_by, -sheet.rank(each.helps), each.helps not in loved)
    )
    picks: list[Lesson] = []
    for each in wanted:
        if sum(other.offer.kind is each.offer.kind for other in picks) < MOST_OF_A_KIND:
            picks.append(each)
    return picks[:PICKED_OUT]


def _lesson(sheet: Sheet, offer: Offer) -> Lesson:
    if offer.kind is Kind.MOVE:
        move = MOVES[offer.what]
        return Lesson(offer, HUES[move.skill], move.skill, known=move in sheet.moves)
    if offer.kind is Kind.SPECIALIZATION:
        skill = Skill(offer.what)
        own = {each.words.casefold() for each in sheet.specializations if each.skill is skill}
        ideas = tuple(idea for idea in SPECIALIZATIONS[skill] if idea.casefold() not in own)
        return Lesson(offer, HUES[skill], skill, ideas=ideas)
    helped = (skill for skill in Skill if offer.what in (skill, skill.usual_attribute))
    return Lesson(offer, HUES[offer.what], max(helped, key=sheet.rank), known=bool(offer.blocked))
