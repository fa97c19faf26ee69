"""Adventures. `shape` is what one is made of, and `checks` is whether it can be played.

The three classes here are the shape that earlier releases had, with no branches. A table that
loaded its adventure then still stores a `Script` for each scene.
"""

from dataclasses import dataclass
from typing import Any

from characters.rules.language import Text


@dataclass(frozen=True, kw_only=True)
class Script:
    """`read`, `success` and `miss` are read aloud. `do` comes before Start, `meanwhile` after."""

    read: str
    do: str
    meanwhile: str
    success_if: str = Text("On a success")
    success: str
    miss_if: str = Text("On a miss")
    miss: str
    # Start calls only the hero who has waited longest.
    for_one: bool = False
    # The key of the goal that Start offers, by which a later scene can pay for it.
    offers: str = ""
    # The key of the goal that Start completes. Release 0.1.0 stored the goal's title here.
    pays_for: str = ""


@dataclass(frozen=True)
class Scene:
    """Players see its title. `answers` are for its dialog, where they differ from the defaults."""

    title: str
    dialog: str
    answers: dict[str, Any]
    script: Script


@dataclass(frozen=True, kw_only=True)
class Adventure:
    title: str
    pitch: str
    # What is really going on.
    truth: str
    scenes: tuple[Scene, ...]
    afterwards: str
    # Stored with a hero's star, so that the adventure pays them only once.
    key: str = ""
