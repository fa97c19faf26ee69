"""A hero of A Distant Inheritance, arranged for showing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from characters.games.distant.looks import archetype_figure
from characters.games.distant.pictures import INHERITANCES, item_picture, talent_picture
from characters.models import Hero
from characters.rules.distant import growing
from characters.rules.distant.archetypes import Archetype
from characters.rules.distant.hero import Complication
from characters.rules.distant.hero import Hero as Sheet
from characters.rules.distant.inheritances import Inheritance
from characters.rules.distant.suggestions import is_suggested
from characters.rules.distant.traits import Talent, Trait
from characters.rules.language import Text
from characters.rules.our_words import Kind, ours
from characters.rules.words import PHRASE_LIMIT
from characters.sheets.values import Circumstances, GiftNews, Packed, SheetFact
from characters.site.links import figure_url
from characters.site.picture_cards import Card
from characters.site.sentences import isolated_plainly, sentence

TRAIT_HUES = {
    Trait.ATHLETICS: "orange",
    Trait.BURGLARY: "purple",
    Trait.EDUCATION: "blue",
    Trait.LINEAGE: "gold",
    Trait.PERCEPTION: "green",
    Trait.WARCRAFT: "red",
}

# A sheet with at least this many lines gets this CSS class, which shrinks it to fit one page.
_DENSITIES = ((42, "packed"), (22, "crowded"), (0, ""))
_LETTERS_IN_A_LINE = 23
_TEXT_FIELDS = frozenset(["name", "words", "about", "line", "gift", "good_for", "animal"])


@dataclass(frozen=True)
class TraitRow:
    trait: Trait
    dice: int
    talents: tuple[Talent, ...] = ()
    complications: dict[int, Complication] = field(default_factory=dict)

    @property
    def hue(self) -> str:
        return TRAIT_HUES[self.trait]

    @property
    def pictured_talents(self) -> list[tuple[Talent, str]]:
        return [(talent, talent_picture(talent.name)) for talent in self.talents]

    @property
    def new_talents(self) -> dict[str, Card]:
        """Those that we suggest, and that the hero lacks."""
        known = {talent.name.casefold() for talent in self.talents}
        cards = talent_cards(self.trait).items()
        return {name: card for name, card in cards if name.casefold() not in known}


def trait_rows(sheet: Sheet) -> list[TraitRow]:
    return [
        TraitRow(trait, sheet.dice(trait), sheet.talents(trait), sheet.open_complications(trait))
        for trait in Trait
    ]


def archetype_card(archetype: Archetype) -> Card:
    most = max(archetype.dice.of(trait) for trait in Trait)
    best = ", ".join(str(trait.label) for trait in Trait if archetype.dice.of(trait) == most)
    figure = figure_url(archetype_figure(archetype))
    name, line = ours(archetype.name, "card"), ours(archetype.line, "card")
    return Card(name, archetype.icon, line, archetype.colour, best, figure=figure)


def talent_cards(trait: Trait) -> dict[str, Card]:
    return {
        name: Card(Text(name), hue=TRAIT_HUES[trait], thing=talent_picture(name))
        for name in trait.suggested_talents
    }


def inheritance_card(inheritance: Inheritance) -> Card:
    if trait := inheritance.die:
        hue, note = TRAIT_HUES[trait], _("+1 die in %s") % trait.label
    else:
        hue, note = "teal", ours(inheritance.gift, "card")
    shown = INHERITANCES.get(inheritance.icon, "")
    name, line = ours(inheritance.name, "card"), ours(inheritance.line, "card")
    return Card(name, inheritance.icon, line, hue, note, thing=shown)


def badge(hero: Hero) -> Card:
    archetype = hero.distant.choices.archetype
    return Card(ours(archetype.name, "card"), archetype.icon, hue=archetype.colour)


def context(sheet: Sheet, circumstances: Circumstances) -> dict[str, Any]:
    rows = trait_rows(sheet)
    density = next(name for least, name in _DENSITIES if _printed_lines(sheet, rows) >= least)
    # Away from a table a hero plays by the latest numbers, in which a magic gift adds a die.
    gift_adds_die = circumstances.balance is None or circumstances.balance.get("gift_dice")
    # Named Items come last among the gifts, and are shown in the backpack.
    powers = sheet.gifts[: len(sheet.gifts) - len(sheet.items)]
    shown = {"rows": rows, "density": density, "gift_adds_die": gift_adds_die, "powers": powers}
    return shown | _stars(sheet) | {"backpack": backpack(sheet)}


def _printed_lines(sheet: Sheet, rows: list[TraitRow]) -> int:
    """An estimate. On paper, Traits stand in two rows of three, and the three lists in one."""

    def lines(kind: Kind, *texts: str) -> int:
        return sum(ceil(len(str(ours(text, kind))) / _LETTERS_IN_A_LINE) for text in texts)

    talents = [lines("talent", *(talent.name for talent in row.talents)) for row in rows]
    inherited = sum(
        lines("card", each.name, each.line, each.name, each.gift) for each in sheet.inheritances
    )
    items = sum(1 + lines("item", item.name, item.good_for) for item in sheet.items)
    troubles = sum(
        1 + lines("complication", each.words) for each in sheet.open_complications().values()
    )
    return max(talents[:3]) + max(talents[3:]) + max(inherited, items, troubles)


def _stars(sheet: Sheet) -> dict[str, Any]:
    track = [
        (reward, "spent" if place < sheet.stars_spent else "earned" if place < sheet.stars else "")
        for place, reward in enumerate(growing.REWARDS)
    ]
    keepsakes = max(0, sheet.stars - len(track))
    return {"track": track, "keepsakes": keepsakes, "reward": growing.next_reward(sheet)}


def stars_context(sheet: Sheet, circumstances: Circumstances) -> dict[str, Any]:
    latest = sheet.grants[-1] if sheet.grants and sheet.grants[-1].bought else None
    return _stars(sheet) | {
        "rows": trait_rows(sheet),
        "with_room": growing.traits_with_room(sheet),
        "latest": latest,
        "latest_picture": talent_picture(latest.talent.name if latest and latest.talent else ""),
        "words_limit": PHRASE_LIMIT,
    }


def typed_words(hero: Hero) -> list[str]:
    return [text for text in dict.fromkeys(_texts(hero.data)) if text and not is_suggested(text)]


def _texts(part: object) -> list[str]:
    if isinstance(part, list):
        return [text for each in part for text in _texts(each)]
    if isinstance(part, dict):
        own = [text for key, text in part.items() if key in _TEXT_FIELDS]
        return [*own, *_texts(list(part.values()))]
    return []


def written_sum(faces: Sequence[int]) -> str:
    return " + ".join(map(str, faces)) + (f" = {sum(faces)}" if len(faces) > 1 else "")


def tell(fact: SheetFact, hero: str) -> SafeString:
    told = {
        "practice": _("%(hero)s practised %(trait)s: %(sum)s"),
        "mend": _("%(hero)s mended a Complication on %(trait)s"),
        "star-talent": _("%(hero)s spent a star on a Talent for %(trait)s"),
        "star-die": _("%(hero)s spent a star on a die for %(trait)s"),
    }[fact.action]
    return sentence(told, hero=hero, trait=Trait(fact.subject).label, sum=written_sum(fact.faces))


def gifts(sheet: Sheet) -> Iterator[GiftNews]:
    for number, grant in reversed(list(enumerate(sheet.grants, 1))):
        if grant.star:
            yield GiftNews(number, _("You got a star!"), ("star",))
        elif item := grant.item:
            news = _("You got a Named Item: %s") % isolated_plainly(ours(item.name, "item"))
            yield GiftNews(number, news, (item_picture(item),))
        elif woken := grant.inheritance:
            news = _("You woke an Inheritance: %s") % isolated_plainly(ours(woken.name, "card"))
            yield GiftNews(number, news)
        elif grant.talent and not grant.bought:
            news = _("You learned a Talent: %s") % isolated_plainly(
                ours(grant.talent.name, "talent")
            )
            yield GiftNews(number, news)


def backpack(sheet: Sheet) -> list[Packed]:
    line = _("Adds 1 die for: %s")
    return [
        Packed(
            item_picture(item),
            ours(item.name, "item"),
            line % isolated_plainly(ours(item.good_for, "item")),
        )
        for item in sheet.items
    ]
