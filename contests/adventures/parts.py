from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Script:
    """`read`, `success` and `miss` are read aloud. `do` comes before Start, `meanwhile` after."""

    read: str
    do: str
    meanwhile: str
    success_if: str = "On a success"
    success: str
    miss_if: str = "On a miss"
    miss: str
    # Start calls only the hero who has waited longest.
    for_one: bool = False
    # The title of the goal that Start completes.
    pays_for: str = ""


@dataclass(frozen=True)
class Episode:
    """A scene. Players see its title. `answers` are those of its dialog that are not the usual."""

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
    scenes: tuple[Episode, ...]
    afterwards: str
