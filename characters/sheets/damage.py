"""Finds which of a hero's stored values cannot be used. It is behind `Hero.damage`."""

import logging
from collections.abc import Callable

import msgspec

from characters import portraits
from characters.drafts import basics
from characters.models import Hero, plain
from characters.rules.refusal import Refused
from characters.sheets.display import read_only_sheet
from characters.sheets.values import ALONE
from characters.site.games import game_of

logger = logging.getLogger(__name__)


def find(hero: Hero) -> frozenset[str]:
    trials = {"data": _try_sheet, "looks": _try_looks, "draft": _try_draft}
    return frozenset(column for column, trial in trials.items() if _fails(trial, hero, column))


def _fails(trial: Callable[[Hero], None], hero: Hero, column: str) -> bool:
    try:
        trial(hero)
    # A value of the wrong shape can fail in any way at all.
    except Exception as error:
        cause = type(error.__cause__ or error).__name__
        logger.error("The stored %s of hero %s cannot be used (%s).", column, hero.pk, cause)
        return True
    return False


def _try_sheet(hero: Hero) -> None:
    """A sheet that breaks a rule, but can be shown, is not worth locking a child out for."""
    if not hero.version and hero.data is None and hero.draft is not None:
        return
    sheet = hero.sheet
    try:
        game_of(hero).check(sheet)
    except Refused:
        alone = Hero(game=hero.game, data=hero.data, looks=plain(portraits.Portrait()))
        alone.damage = frozenset()
        read_only_sheet(alone, ALONE)


def _try_looks(hero: Hero) -> None:
    _try_picks(hero.looks)


def _try_picks(looks: portraits.Look) -> None:
    portraits.check_figure(portraits.dressed(looks, {}))


def _try_draft(hero: Hero) -> None:
    draft = msgspec.convert(hero.draft, dict | None) or {}
    basics(draft)
    if "looks" in draft or (not hero.version and hero.data is None):
        msgspec.convert(draft["name"], str)
        _try_picks(draft["looks"])
        game_of(hero).steps(draft)
        game_of(hero).preview(draft)
