"""The shape of an adventure: scenes that the GM reads out and starts, one after another."""

from dataclasses import dataclass
from typing import Any

from contests.rules.pictures import Picture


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
    # The key of the goal that Start offers, by which a later scene can pay for it.
    offers: str = ""
    # The key of the goal that Start completes. Release 0.1.0 stored the goal's title here.
    pays_for: str = ""
    # What every screen shows while `read`, `success` and `miss` are read.
    picture: Picture | None = None
    success_picture: Picture | None = None
    miss_picture: Picture | None = None
    # A call succeeds if anyone does. With this, half of those who roll must.
    needs_half: bool = False
    # In a scene with no dice, the kind of event that is its success.
    succeeds_on: str = ""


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
