"""Joins what two tabs have made of the same text, so that nothing typed in either is lost.

A tab that began from `was` sends `typed`, while another has made the text `stored`. A part that
either took out goes. If both rewrote a part, both of the new ones stay.
"""

from collections.abc import Callable
from difflib import SequenceMatcher

Parts = list[str]


def merged(was: str, stored: str, typed: str) -> str:
    """Line by line."""
    if stored in (was, typed):
        return typed
    lines = _merged(was.splitlines(), stored.splitlines(), typed.splitlines(), _both_lines)
    return "\n".join(lines)


def merged_words(was: str, stored: str, typed: str) -> str:
    """Word by word, for a text that is one paragraph."""
    if stored in (was, typed):
        return typed
    return " ".join(_merged(was.split(), stored.split(), typed.split(), _both_words))


def _both_lines(there: Parts, here: Parts) -> Parts:
    """Both saves added lines at one place. Keeps all but those that the new save has continued."""
    return [line for line in there if not any(own.startswith(line) for own in here)] + here


def _both_words(there: Parts, here: Parts) -> Parts:
    """Two saves from one tab may arrive in either order, and then one begins the other."""
    shorter, longer = sorted((" ".join(there), " ".join(here)), key=len)
    return [longer] if longer and longer.startswith(shorter) else there + here


def _merged(
    old: Parts, stored: Parts, typed: Parts, both: Callable[[Parts, Parts], Parts]
) -> Parts:
    kept_there, added_there = _edits(old, stored)
    kept_here, added_here = _edits(old, typed)
    parts: Parts = []
    for place in range(len(old) + 1):
        parts += both(added_there.get(place, []), added_here.get(place, []))
        if place in kept_there and place in kept_here:
            parts.append(old[place])
    return parts


def _edits(old: Parts, new: Parts) -> tuple[set[int], dict[int, Parts]]:
    """The places of the old parts that stay, and the new parts that go before each place."""
    kept, added = set[int](), {}
    for edit, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if edit == "equal":
            kept.update(range(start, end))
        else:
            added[start] = new[new_start:new_end]
    return kept, added
