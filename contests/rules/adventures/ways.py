"""The ways through an adventure: where each scene leads, and how long an evening of it takes."""

from collections.abc import Callable, Collection, Iterable

from contests.rules.adventures.shape import Adventure, Kind, Outcome

# Our guess at a scene's minutes, with four children and time to talk.
_MINUTES = {Kind.ROLL: 8, Kind.CONTEST: 12, Kind.OBSTACLE: 10, Kind.FIGHT: 18}
_MINUTES_WITH_NO_DICE = 4


def is_open(outcome: Outcome, found: Collection[str]) -> bool:
    """Whether a party that has found these may take it. Letter case does not matter."""
    return not outcome.needs or outcome.needs.casefold() in map(str.casefold, found)


def links(adventure: Adventure) -> dict[str, list[str]]:
    """For each scene, the scenes that it leads to, each once."""
    ids = {scene.id for scene in adventure.scenes}
    return {
        scene.id: list(dict.fromkeys(o.next for o in scene.outcomes if o.next and o.next in ids))
        for scene in adventure.scenes
    }


def reached(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> set[str]:
    seen = set(starts)
    waiting = list(seen)
    while waiting:
        fresh = set(onward(waiting.pop())) - seen
        seen |= fresh
        waiting += fresh
    return seen


def in_story_order(adventure: Adventure) -> list[str]:
    """Each scene comes before those that it leads to, except where a way goes round."""
    onward, seen, finished = links(adventure), set[str](), list[str]()

    def visit(id: str) -> None:
        if id not in seen:
            seen.add(id)
            for each in reversed(onward[id]):
                visit(each)
            finished.append(id)

    for scene in adventure.scenes:
        visit(scene.id)
    return finished[::-1]


def minutes(adventure: Adventure) -> int:
    """To the nearest five, for a party that takes each way as often as another, and none twice."""
    onward, left = links(adventure), dict[str, float]()
    kinds = {scene.id: scene.step.kind for scene in adventure.scenes}
    for id in reversed(in_story_order(adventure)):
        ahead = [left[each] for each in onward[id] if each in left]
        left[id] = _MINUTES.get(kinds[id], _MINUTES_WITH_NO_DICE) + sum(ahead) / (len(ahead) or 1)
    return max(5, 5 * round(left[adventure.scenes[0].id] / 5))
