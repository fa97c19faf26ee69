import json
import re
import unicodedata
from dataclasses import fields, is_dataclass
from typing import Any

from characters.files.format import BRIEF, FORMAT, VERSION, HeroFile
from characters.models import Game, Hero


def to_bytes(hero: Hero) -> bytes:
    saved = HeroFile(Game(hero.game), hero.origin, hero.name, hero.portrait, hero.sheet)
    parts = {"format": FORMAT, "version": VERSION} | _plain(saved)
    return (_laid_out(parts) + "\n").encode()


def file_name(hero: Hero) -> str:
    """Safe on any system and in a zip. The ending keeps a name like Con from naming a device."""
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in hero.name)
    return re.sub(" +", "-", f"{kept} hero".strip()) + ".json"


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {
            part.name: _plain(getattr(value, part.name))
            for part in fields(value)
            if not isinstance(value, BRIEF) or getattr(value, part.name) != part.default
        }
    if isinstance(value, dict):
        # PostgreSQL gives keys back in an order of its own.
        return {key: _plain(value[key]) for key in sorted(value)}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON with one part on each line, and a ledger line or a Talent kept together."""
    inner = indent + "  "
    if value and isinstance(value, dict):
        rows = (f'{inner}"{key}": {_laid_out(part, inner)}' for key, part in value.items())
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    if value and isinstance(value, list):
        rows = (
            inner + (_laid_out(each, inner) if _is_deep(each) else _line(each)) for each in value
        )
        return "[\n" + ",\n".join(rows) + f"\n{indent}]"
    return _line(value)


def _is_deep(value: Any) -> bool:
    if isinstance(value, dict):
        return any(isinstance(part, dict) or _is_deep(part) for part in value.values())
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
