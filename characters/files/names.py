"""Names that we know. In a file they may have any letter case, and stray spaces."""

import unicodedata
from collections.abc import Iterable

from characters.portraits import PARTS, Portrait
from characters.rules import words
from characters.rules.distant.archetypes import Archetype
from characters.rules.distant.content_checks import ICONS
from characters.rules.distant.inheritances import Inheritance
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import Condition
from characters.rules.gold_glory.ledger import Line
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.skills import Skill


def folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "_".join(plain.replace("-", " ").replace("_", " ").split())


def letters(name: str) -> str:
    """A full stop or an unseen mark does not make a name someone's own."""
    return "".join(filter(str.isalnum, folded(name)))


def spellings(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): str(name) for name in names}


def quoted(text: str) -> str:
    """A file's own text, made short and safe to show in a message."""
    return f"“{words.tidy(text[: words.PHRASE_LIMIT])}”"


# The parts that hold one of a few names as plain text. An enum lists its own.
KNOWN: dict[tuple[type, str], dict[str, str]] = {
    (Archetype, "icon"): spellings(ICONS),
    (Inheritance, "icon"): spellings(ICONS),
    (Choices, "moves"): spellings(MOVES),
    (Condition, "moves_used"): spellings(MOVES),
    (Condition, "weapon"): spellings(GEAR),
    (Condition, "armour"): spellings(GEAR),
    (Line, "what"): spellings(["", *Attribute, *Skill, *MOVES, *GEAR]),
    **{(Portrait, part.key): spellings(each.key for each in part.options) for part in PARTS},
}
