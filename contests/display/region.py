"""A region is a part of a screen that is replaced when an event touches one of its topics."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from contests.models import Seat
from contests.scene import Scene
from contests.viewer import GM, ONLOOKER, Viewer

Context = dict[str, Any]


class Audience(Enum):
    """Who shares one rendering."""

    EVERYONE = auto()
    # The GM has one, and everyone else another.
    SIDES = auto()
    EACH = auto()

    def speaking_for(self, viewer: Viewer) -> Viewer:
        if self is Audience.EACH:
            return viewer
        return GM if self is Audience.SIDES and viewer.is_gm else ONLOOKER


class View(NamedTuple):
    """What a region's context is made from. `seat` is set for a region that each seat has."""

    scene: Scene
    viewer: Viewer
    about: Seat | None = None

    @property
    def seat(self) -> Seat:
        assert self.about
        return self.about


@dataclass(frozen=True)
class Region:
    name: str
    # "{game}" stands for the game's folder of templates.
    template: str
    audience: Audience
    # "{}" stands for the seat's id.
    topics: tuple[str, ...] = ()
    context: Callable[[View], Context] = lambda view: {}
    # False when the GM would be shown just what the others are, which saves a rendering.
    differs: Callable[[Scene], bool] = lambda scene: True
    # Whether an empty context means an empty region, which saves a rendering too.
    is_optional: bool = False


@dataclass(frozen=True)
class Layout:
    """The regions on one kind of screen."""

    whole: tuple[Region, ...] = ()
    # About the seat that the page is for.
    own: tuple[Region, ...] = ()
    # One for every seated hero. These sit inside one of the others.
    each_seat: tuple[Region, ...] = ()
    has_log: bool = True

    def __post_init__(self) -> None:
        shared = self.whole + self.each_seat
        assert all(each.audience != Audience.EACH for each in shared), "these are sent to a side"

    def __add__(self, more: "Layout") -> "Layout":
        parts = (self.whole + more.whole, self.own + more.own, self.each_seat + more.each_seat)
        return Layout(*parts, self.has_log)
