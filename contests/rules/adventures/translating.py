"""Our own adventures are written in English, and read in any language."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple, TypeVar

from characters.rules import language, our_words, words
from contests.rules.adventures.limits import PASSAGE_LIMIT, TITLE_LIMIT
from contests.rules.adventures.shape import Adventure

T = TypeVar("T")

# The parts that people read, wherever in an adventure they are, and how long each may be.
_LIMITS = {
    "title": TITLE_LIMIT,
    "caption": words.SENTENCE_LIMIT,
    "name": words.NAME_LIMIT,
    **dict.fromkeys(["thing", "good_for", "label", "needs", "found"], words.PHRASE_LIMIT),
    **dict.fromkeys(["pitch", "truth", "afterwards"], PASSAGE_LIMIT),
    **dict.fromkeys(["read", "note", "meanwhile", "words"], PASSAGE_LIMIT),
}
# What else a part becomes, once it is on a sheet or on the stage.
_KINDS: dict[str, tuple[our_words.Kind, ...]] = {
    "name": ("foe",),
    "thing": ("item", "thing"),
    "good_for": ("item",),
}


class Passage(NamedTuple):
    part: str
    text: str
    limit: int


def passages(record: Any) -> Iterator[Passage]:
    if isinstance(record, tuple):
        for each in record:
            yield from passages(each)
    elif is_dataclass(record):
        for part, value in vars(record).items():
            if part in _LIMITS and value:
                yield Passage(part, value, _LIMITS[part])
            else:
                yield from passages(value)


def note_as_ours(adventure: Adventure) -> None:
    for part, text, _limit in passages(adventure):
        for kind in ("story", *_KINDS.get(part, ())):
            our_words.note(kind, [text])


def marked(record: T) -> T:
    """An adventure or a part of one, whose lines are translated when shown if they are ours."""
    return _with_each(record, lambda text: our_words.ours(text, "story"))


def written_out(adventure: Adventure) -> Adventure:
    """One of ours in the reader's language for good, to be saved as a file or edited."""
    return replace(_with_each(adventure, str), language=language.base_code())


def _with_each(record: T, change: Callable[[str], str]) -> T:
    def changed(value: Any, part: str = "") -> Any:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        if is_dataclass(value) and not isinstance(value, type):
            parts = (each.name for each in fields(value))
            return replace(value, **{each: changed(getattr(value, each), each) for each in parts})
        return change(value) if part in _LIMITS else value

    result: T = changed(record)
    return result
