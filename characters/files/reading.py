"""Parse a file, then hold its hero to the rules. Nothing here writes."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from characters.files import decoding, parsing
from characters.files.format import HeroFile
from characters.files.kinds import HERO, FileKind
from characters.files.names import folded
from characters.files.validation import take, unknown
from characters.models import SHEETS, Game
from characters.portraits import Body, Portrait
from characters.rules import words
from characters.rules.refusal import Refused, require
from characters.site.games import game_of

T = TypeVar("T")
_ORIGIN = re.compile(r"[a-z0-9]{12}")


def from_bytes(content: bytes) -> tuple[HeroFile, list[str]]:
    """A legal hero, with a note on anything that we guessed or changed. Or else `Refused`."""
    saved, notes = read(content, HERO, _from_parts)
    if not words.is_visible(saved.name):
        notes.append(_("We cannot see this hero’s name. Tap Rename to pick a new one."))
    return saved, notes


def read(
    content: bytes, kind: FileKind, build: Callable[[dict[str, Any], list[str]], T]
) -> tuple[T, list[str]]:
    """Reads any kind of file. `build` takes the file's parts, and may add to the notes."""
    text, is_guess = decoding.text_of(content, kind)
    notes: list[str] = []
    try:
        built = build(parsing.parts_of(text, kind), notes)
    except Refused as refusal:
        if is_guess:
            # Letters that were read wrongly can break any rule.
            raise Refused(f"{refusal} {decoding.SAVE_AS_UTF_8}") from None
        raise
    if is_guess:
        guessed = _("This file had old Windows letters. Check that your words look right.")
        notes.insert(0, f"{guessed} {decoding.SAVE_AS_UTF_8}")
    return built, notes


def take_version(parts: dict[str, Any], kind: FileKind) -> int:
    """Take this first: a newer file has unknown parts, and they are not the cause."""
    require(folded(take(parts, "format", str)) == folded(kind.format), str(kind.not_ours))
    version = take(parts, "version", int)
    require(
        version <= kind.version,
        _("This file is from a newer Hearthroll. Ask your grown-up to update this one."),
    )
    require(version >= 1, kind.no_such_version % version)
    return version


def _from_parts(parts: dict[str, Any], notes: list[str]) -> HeroFile:
    saved = _hero_file(parts)
    game, origin = game_of(saved.game), saved.origin.lower()
    require(_ORIGIN.fullmatch(origin), _("The “origin” in this file needs 12 letters or digits."))
    try:
        name = words.checked(saved.name, _("A name"), words.NAME_LIMIT)
        sheet = game.from_file(saved.sheet, notes)
        game.check(sheet)
    except Refused as refusal:
        raise Refused(_("The hero in this file breaks a rule. %s") % refusal) from None
    return replace(saved, origin=origin, name=name, sheet=sheet)


def _hero_file(parts: dict[str, Any]) -> HeroFile:
    require("format" in parts or "sheet" in parts, str(HERO.not_ours))
    version = take_version(parts, HERO)
    game, sheet = take(parts, "game", Game), parts.get("sheet")
    saved = HeroFile(
        game,
        take(parts, "origin", str),
        take(parts, "name", str),
        take(parts, "portrait", Portrait),
        take(parts, "sheet", SHEETS[game]),
        take(parts, "body", Body) if version > 1 or "body" in parts else Body(),
    )
    if parts:
        raise Refused(unknown(next(iter(parts))))
    game_of(game).check_file_parts(sheet)
    return saved
