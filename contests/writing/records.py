"""A scene as the editor's flat list of values, and back. Two tabs are joined value by value."""

from dataclasses import asdict, dataclass, fields
from typing import Any

import msgspec

from characters.models import plain
from characters.site.merging import merged_words
from contests.models import OwnAdventure
from contests.rules.adventures.limits import MOST_OUTCOMES
from contests.rules.adventures.shape import Outcome, Scene, Step
from contests.rules.pictures import Picture

Values = dict[str, Any]
# What the list of where an outcome leads has, besides the scenes.
THE_END, NEW_SCENE = "!", "+"
SCENE_WORDS = ("title", "read", "note", "meanwhile")
OUTCOME_WORDS = ("label", "shows", "needs", "words", "found")
PICTURE_PARTS = tuple(each.name for each in fields(Picture))
_NO_PICTURE = Picture(place="")


@dataclass(frozen=True)
class DeletedScene:
    scene: Scene
    place: int


def deleted_scenes(row: OwnAdventure) -> list[DeletedScene]:
    return msgspec.convert(row.deleted_scenes, list[DeletedScene])


def outcome_prefix(place: int) -> str:
    return f"outcome{place + 1}_"


def values_of(scene: Scene) -> Values:
    values = {name: getattr(scene, name) for name in SCENE_WORDS}
    values |= asdict(scene.picture or _NO_PICTURE) | asdict(scene.step)
    is_number = isinstance(scene.step.difficulty, int)
    values |= {"number": values["difficulty"], "difficulty": ""} if is_number else {"number": None}
    for place, outcome in enumerate(scene.outcomes):
        own = {name: getattr(outcome, name) for name in OUTCOME_WORDS}
        own |= asdict(outcome.picture or _NO_PICTURE) | {"next": outcome.next or THE_END}
        values |= {outcome_prefix(place) + name: value for name, value in own.items()}
    return dict(plain(values))


def scene_from(id: str, values: Values) -> Scene:
    step = {each.name: values[each.name] for each in fields(Step)}
    step["difficulty"] = values["number"] or values["difficulty"] or Step().difficulty
    return Scene(
        id,
        picture=_picture(values, "", "meadow"),
        step=msgspec.convert(step, Step),
        outcomes=tuple(_outcome(values, outcome_prefix(place)) for place in range(MOST_OUTCOMES)),
        **{name: values[name] for name in SCENE_WORDS},
    )


def _outcome(values: Values, prefix: str) -> Outcome:
    leads_to = values[f"{prefix}next"]
    return Outcome(
        picture=_picture(values, prefix, values["place"] or "meadow"),
        next=None if leads_to == THE_END else leads_to,
        **{name: values[prefix + name] for name in OUTCOME_WORDS},
    )


def _picture(values: Values, prefix: str, usual_place: str) -> Picture | None:
    parts = {name: values[prefix + name] for name in PICTURE_PARTS}
    if not any(parts.values()):
        return None
    return msgspec.convert(parts | {"place": parts["place"] or usual_place}, Picture)


def is_same(one: object, other: object) -> bool:
    """Ticks have no order, and cannot show that a picture has four of one sheep."""
    if isinstance(one, list) and isinstance(other, list):
        return set(map(str, one)) == set(map(str, other))
    return one == other


def joined(was: object, stored: Any, typed: Any, *, is_text: bool) -> Any:
    """Of two tabs' words, both are kept. Of two tabs' picks, the later."""
    if is_same(typed, was):
        return stored
    return merged_words(was, stored, typed) if is_text and isinstance(was, str) else typed
