"""What changed in a JSON value, kept small enough to store with every event.

Something added to a list is recorded by the list's length alone. That is enough to take it back,
and it keeps a child's words, which only ever enter a sheet that way, out of the log.
"""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import fields, is_dataclass
from typing import Any, TypedDict

Path = list[str | int]


class Patch(TypedDict, total=False):
    """Either a value was replaced, or a list grew."""

    path: Path
    before: Any
    after: Any
    length_before: int
    length_after: int


class Moved(Exception):
    """The value is no longer as the patch left it."""


def between(before: Any, after: Any, path: Path) -> Iterator[Patch]:
    """A dataclass counts as the object that it is in JSON, and a tuple as the list."""
    if before == after:
        return
    before, after = _opened(before), _opened(after)
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for key in before:
            yield from between(before[key], after[key], [*path, key])
    elif isinstance(before, list) and isinstance(after, list) and len(before) <= len(after):
        for place, item in enumerate(before):
            if item is not after[place]:
                yield from between(item, after[place], [*path, place])
        if len(before) < len(after):
            yield {"path": path, "length_before": len(before), "length_after": len(after)}
    else:
        yield {"path": path, "before": before, "after": after}


def _opened(value: Any) -> Any:
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return list(value) if isinstance(value, tuple) else value


def taken_back(value: dict[str, Any], patches: list[Patch]) -> dict[str, Any]:
    value = deepcopy(value)
    for patch in reversed(patches):
        try:
            _take_back(value, patch)
        except (LookupError, TypeError) as error:
            raise Moved from error
    return value


def _take_back(holder: Any, patch: Patch) -> None:
    *way, last = patch["path"]
    for step in way:
        holder = holder[step]
    if "length_after" in patch and len(holder[last]) == patch["length_after"]:
        del holder[last][patch["length_before"] :]
    elif "after" in patch and holder[last] == patch["after"]:
        holder[last] = patch["before"]
    else:
        raise Moved
