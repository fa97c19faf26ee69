"""Everything that Glory buys."""

from dataclasses import dataclass
from typing import Any

from characters.display.gold_glory.ledger import take_backs
from characters.display.gold_glory.looks import HUES
from characters.models import Hero
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ledger import TRAINING, Kind
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS
from characters.rules.gold_glory.training import Offer, Prices, offers
from characters.rules.words import PHRASE_LIMIT
from characters.setting import Setting


@dataclass(frozen=True)
class Lesson:
    offer: Offer
    hue: str
    known: bool = False
    ideas: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """It leaves out the rank, so the keyboard keeps its place after a purchase."""
        return f"train-{self.offer.kind}-{self.offer.what}"


def prices_in(setting: Setting) -> Prices:
    return Prices(**setting.prices)


def context(hero: Hero, setting: Setting) -> dict[str, Any]:
    sheet = hero.gold
    lessons = [_lesson(sheet, offer) for offer in offers(sheet, prices_in(setting))]
    shelves = {kind: [each for each in lessons if each.offer.kind is kind] for kind in TRAINING}
    moves = shelves[Kind.MOVE]
    return {
        "sheet": sheet,
        "skills": shelves[Kind.SKILL],
        "attributes": shelves[Kind.ATTRIBUTE],
        "moves": [each for each in moves if each.known or not each.offer.blocked],
        "later_moves": [each for each in moves if each.offer.blocked and not each.known],
        "specializations": sorted(
            shelves[Kind.SPECIALIZATION], key=lambda e: bool(e.offer.blocked)
        ),
        "words_limit": PHRASE_LIMIT,
        "take_backs": take_backs(sheet, setting, TRAINING),
    }


def _lesson(sheet: Sheet, offer: Offer) -> Lesson:
    if offer.kind is Kind.MOVE:
        move = MOVES[offer.what]
        return Lesson(offer, HUES[move.skill], known=move in sheet.moves)
    if offer.kind is Kind.SPECIALIZATION:
        skill = Skill(offer.what)
        own = {each.words.casefold() for each in sheet.specializations if each.skill is skill}
        ideas = tuple(idea for idea in SPECIALIZATIONS[skill] if idea.casefold() not in own)
        return Lesson(offer, HUES[skill], ideas=ideas)
    return Lesson(offer, HUES[offer.what], known=bool(offer.blocked))
