"""An adventure while it is being written, and the changes that its list of scenes can have.

A draft has an `Adventure`'s shape. But each scene keeps five outcomes and every part of its step,
whatever its kind, so that trying another kind loses nothing. `finished` leaves out what is unused.
"""

from collections.abc import Sequence
from dataclasses import replace

from contests.rules.adventures.checks import Allowed
from contests.rules.adventures.limits import MOST_OUTCOMES, check_count, untitled
from contests.rules.adventures.shape import (
    FOLLOWING,
    Adventure,
    Kind,
    Outcome,
    Scene,
    Step,
    When,
    outcomes_of,
)
from contests.rules.pictures import Picture

BLANK = Outcome(next=FOLLOWING)


def new_scene(id: str, place: str = "meadow") -> Scene:
    return Scene(
        id, picture=Picture(place), step=Step(gold=20, glory=1), outcomes=(BLANK,) * MOST_OUTCOMES
    )


def as_draft(adventure: Adventure) -> Adventure:
    return replace(adventure, scenes=tuple(map(_with_every_outcome, adventure.scenes)))


def _with_every_outcome(scene: Scene) -> Scene:
    """Each goes in the place that its `when` has. One that the step lacks takes any free place."""
    kinds = outcomes_of(scene.step.kind)
    places: list[Outcome | None] = [None] * MOST_OUTCOMES
    for outcome in sorted(scene.outcomes, key=lambda each: each.when not in kinds):
        free = [place for place, each in enumerate(places) if each is None]
        own = [place for place in free if kinds[place : place + 1] == (outcome.when,)]
        places[(own or free)[0]] = replace(outcome, when=When.THEN)
    return replace(scene, outcomes=tuple(each or BLANK for each in places))


def finished(draft: Adventure, allowed: Allowed) -> Adventure:
    """As it is checked, played and saved. A payment that names no goal pays the last one above."""
    scenes, goal = [], ""
    for number, scene in enumerate(draft.scenes, 1):
        kind, whole = scene.step.kind, replace(scene.step, pays=scene.step.pays or goal)
        step = Step(kind, **{part: getattr(whole, part) for part in allowed.steps.get(kind, ())})
        title = scene.title or untitled(number)
        scenes.append(replace(scene, title=title, step=step, outcomes=_in_use(scene)))
        goal = scene.id if kind is Kind.GOAL else goal
    return replace(draft, scenes=linked(scenes))


def _in_use(scene: Scene) -> tuple[Outcome, ...]:
    used = []
    for place, when in enumerate(outcomes_of(scene.step.kind)):
        outcome = scene.outcomes[place]
        if when is not When.CARD:
            outcome = replace(outcome, label="", shows="", needs="")
        if outcome != BLANK or (place < 2 and when is not When.CARD):
            used.append(replace(outcome, when=when))
    return tuple(used)


def linked(scenes: Sequence[Scene]) -> tuple[Scene, ...]:
    """The same scenes, with an id or an ending in place of each `FOLLOWING`."""
    following = [*(scene.id for scene in scenes[1:]), None]
    return tuple(
        _leading_to(scene, after, only_from=FOLLOWING)
        for scene, after in zip(scenes, following, strict=True)
    )


def place_of(draft: Adventure, id: str) -> int:
    return [scene.id for scene in draft.scenes].index(id)


def inserted(draft: Adventure, place: int, scene: Scene) -> Adventure:
    check_count(len(draft.scenes) + 1)
    return replace(draft, scenes=(*draft.scenes[:place], scene, *draft.scenes[place:]))


def added_after(draft: Adventure, before: Scene, scene: Scene) -> Adventure:
    """If every way out of `before` leads to one place, the story goes through the new scene."""
    onward = {each.next for each in _in_use(before)}
    if len(onward) == 1:
        draft = replaced(draft, _leading_to(before, FOLLOWING))
        scene = _leading_to(scene, onward.pop())
    return inserted(draft, place_of(draft, before.id) + 1, scene)


def branched(draft: Adventure, from_id: str, scene: Scene) -> Adventure:
    """Adds it at the foot of the list. Another scene that ended the story there still does."""
    last = draft.scenes[-1]
    if last.id != from_id:
        draft = replaced(draft, _leading_to(last, None, only_from=FOLLOWING))
    return inserted(draft, len(draft.scenes), scene)


def _leading_to(scene: Scene, id: str | None, only_from: str = "") -> Scene:
    """Points its outcomes at `id`. Blank ones are skipped, except a step's usual first two."""
    needed = 0 if scene.step.kind is Kind.CHOICE else 2
    outcomes = (
        replace(each, next=id)
        if (place < needed or each != BLANK) and only_from in ("", each.next)
        else each
        for place, each in enumerate(scene.outcomes)
    )
    return replace(scene, outcomes=tuple(outcomes))


def replaced(draft: Adventure, scene: Scene) -> Adventure:
    scenes = (scene if each.id == scene.id else each for each in draft.scenes)
    return replace(draft, scenes=tuple(scenes))


def without(draft: Adventure, id: str) -> Adventure:
    """Whatever named the scene still does, so bringing it back mends every way."""
    return replace(draft, scenes=tuple(each for each in draft.scenes if each.id != id))
