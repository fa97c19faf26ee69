"""All that shared code knows about a game: one record, which the game's own folder registers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from django.utils.safestring import SafeString

from characters.models import Game, Hero, Sheet
from characters.portraits import Figure, Look, dressed
from characters.site.picture_cards import Card

if TYPE_CHECKING:
    from characters.builder.steps import Step
    from characters.drafts import Draft
    from characters.sheets.display import SheetPage
    from characters.sheets.forms import SheetForm
    from characters.sheets.values import GiftNews, Packed, SheetFact


@dataclass(frozen=True, kw_only=True)
class HeroGame:
    """An argument typed `Any` is a sheet of this game."""

    key: Game
    # The picture card by which a child chooses this game.
    card: Card

    # The builder's questions for this game. The name and the portrait are asked after them.
    steps: Callable[[Draft], list[Step]]
    preview: Callable[[Draft], dict[str, Any]]
    preview_template: str
    # Makes a legal sheet from a draft and the sheet being edited, if any, or raises Refused.
    build: Callable[[Draft, Any], Sheet]
    # Answers at random every question that the draft has left open.
    surprise: Callable[[Draft, Random], Draft]
    # Gives the answers that a finished sheet came from.
    reopen: Callable[[Any], Draft]
    # Gives what a draft must know of the sheet being edited, which may have grown since it began.
    offer: Callable[[Any, Draft], Draft] = lambda _sheet, _draft: {}

    # The look that fits a draft so far, and the one that fits a sheet.
    draft_look: Callable[[Draft], Look]
    sheet_look: Callable[[Any], Look]
    # What a hero could take out and hold.
    backpack: Callable[[Any], list[Packed]]

    # The pages of the sheet and the forms of its actions, by the slugs in their URLs.
    pages: Mapping[str, SheetPage]
    sheet_forms: Mapping[str, type[SheetForm]]
    # Gives the emblem and colour of a finished hero.
    badge: Callable[[Hero], Card]
    # Makes the sentence for a table's log from a fact and the hero's name.
    tell: Callable[[SheetFact, str], SafeString]
    # Gives all that a GM has given the hero, the latest first.
    gifts: Callable[[Any], Iterator[GiftNews]]

    # Raises Refused if the sheet breaks a rule.
    check: Callable[[Any], None]
    # Says whether we wrote a text, in which case no GM needs to check it.
    is_suggested: Callable[[str], bool]
    # Lists every text on a hero's sheet that we did not write.
    typed_words: Callable[[Hero], list[str]]

    # For each part of a hero file that holds one of a few names, those names by folded spelling.
    file_names: Mapping[str, Mapping[str, str]]
    # The dataclasses whose fields a hero file leaves out when they have their default values.
    brief_in_files: tuple[type, ...] = ()
    # Raises Refused for a fault in a file's sheet that shows only in its JSON.
    check_file_parts: Callable[[Any], None] = lambda _parts: None
    # Adjusts a sheet from a file before it is checked, and adds a note for each visible change.
    from_file: Callable[[Any, list[str]], Sheet] = lambda sheet, _notes: sheet


_GAMES: dict[str, HeroGame] = {}


def register(game: HeroGame) -> None:
    _GAMES[game.key] = game


def game_of(hero_or_key: Hero | str) -> HeroGame:
    return _GAMES[hero_or_key if isinstance(hero_or_key, str) else hero_or_key.game]


def figure_of(hero: Hero) -> Figure:
    if hero.raw_data is None or hero.damage & {"data", "looks"}:
        return Figure(hero.portrait)
    game = game_of(hero)
    packed = game.backpack(hero.sheet) if hero.body.from_backpack else ()
    return dressed(hero.looks, game.sheet_look(hero.sheet), [each.picture for each in packed])


def all_games() -> list[HeroGame]:
    return list(_GAMES.values())


def game_cards() -> list[tuple[str, Card]]:
    return [(game.key, game.card) for game in all_games()]
