"""Joins the GM's notes from two tabs, line by line, so that nothing typed in either is lost."""

from difflib import SequenceMatcher


def merged(was: str, stored: str, typed: str) -> str:
    """A tab that began from `was` sends `typed`, while another has made the notes `stored`.

    A line that either tab took out goes. If both rewrote a line, both of the new lines stay.
    """
    if stored in (was, typed):
        return typed
    old = was.splitlines()
    kept_there, added_there = _edits(old, stored.splitlines())
    kept_here, added_here = _edits(old, typed.splitlines())
    lines: list[str] = []
    for place in range(len(old) + 1):
        here = added_here.get(place, [])
        # A save that is sent again, with more typed since, meets its own earlier words.
        there = added_there.get(place, [])
        lines += [line for line in there if not any(own.startswith(line) for own in here)] + here
        if place in kept_there and place in kept_here:
            lines.append(old[place])
    return "\n".join(lines)


def _edits(old: list[str], new: list[str]) -> tuple[set[int], dict[int, list[str]]]:
    """The places of the old lines that stay, and the new lines that go before each place."""
    kept, added = set[int](), {}
    for edit, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if edit == "equal":
            kept.update(range(start, end))
        else:
            added[start] = new[new_start:new_end]
    return kept, added
