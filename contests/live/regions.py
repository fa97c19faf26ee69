"""A region is a part of a screen that is redrawn when an event touches one of its topics.

Pages and pushes render regions in the same way, once for each audience.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import add
from typing import Any, NamedTuple

from django import template
from django.utils.safestring import SafeString, mark_safe

from contests.engine.tabletop import Tabletop
from contests.engine.visibility import ONLOOKER, STORYBOOK_PAGE, TABLE_PAGE, Viewer
from contests.models import Seat

Context = dict[str, Any]

# A rendering is shared between viewers, so it holds this in place of anyone's CSRF token.
_PLACEHOLDER = "token-goes-here"
_TOKEN_FIELD = '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'


class Audience(Enum):
    """Who shares one rendering."""

    EVERYONE = auto()
    # The GM has one, and everyone else another.
    SIDES = auto()
    EACH = auto()

    def rendered_for(self, viewer: Viewer) -> Viewer:
        if self is Audience.EACH:
            return viewer
        return viewer.side if self is Audience.SIDES else ONLOOKER


class Viewpoint(NamedTuple):
    """What a region's context is made from. `about` is set for a region that each seat has."""

    tabletop: Tabletop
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
    context: Callable[[Viewpoint], Context] = lambda view: {}
    # Gives False when the GM's version equals everyone else's, so that one rendering serves both.
    differs: Callable[[Tabletop], bool] = lambda tabletop: True
    # Whether an empty context means an empty region, which saves a rendering too.
    is_optional: bool = False

    @property
    def without_secrets(self) -> "Region":
        """For a GM's screen that a child is looking at too."""
        return replace(self, audience=Audience.EVERYONE)


@dataclass(frozen=True)
class Layout:
    """The regions on one kind of screen. A viewer is sent no region that is not listed here."""

    whole: tuple[Region, ...] = ()
    # About the seat that the page is for, or in a storybook the heroes on its device.
    own: tuple[Region, ...] = ()
    # One for every seated hero. These sit inside one of the others.
    each_seat: tuple[Region, ...] = ()
    has_log: bool = True

    def __post_init__(self) -> None:
        shared = self.whole + self.each_seat
        assert all(each.audience != Audience.EACH for each in shared), (
            "only `own` may differ by viewer"
        )

    def __add__(self, more: "Layout") -> "Layout":
        parts = (self.whole + more.whole, self.own + more.own, self.each_seat + more.each_seat)
        return Layout(*parts, self.has_log)


@dataclass(frozen=True)
class Layouts:
    desk: Layout = Layout()
    player: Layout = Layout()
    big_screen: Layout = Layout()
    sheet: Layout = Layout()
    # The storybook, with no GM and with one.
    narrated: Layout = Layout()
    together: Layout = Layout()

    def __add__(self, more: "Layouts") -> "Layouts":
        return Layouts(*map(add, vars(self).values(), vars(more).values()))

    def of(self, viewer: Viewer) -> Layout:
        """A GM who plays for a child with no device gets that child's screen."""
        if viewer.subject:
            return self.player if viewer.page in (TABLE_PAGE, STORYBOOK_PAGE) else self.sheet
        if viewer.in_storybook:
            return self.together if viewer.is_gm else self.narrated
        return self.desk if viewer.is_gm else self.big_screen


class RegionRenderer:
    def __init__(self, tabletop: Tabletop) -> None:
        self.tabletop = tabletop
        self._rendered: dict[tuple[str, Viewer], str] = {}

    def context(self, viewer: Viewer) -> Context:
        return {"renderer": self, "viewer": viewer, "table": self.tabletop.table}

    def include(self, name: str, viewer: Viewer, seat: Seat | None) -> SafeString:
        """Puts on a page, or in another region, the very fragment that a push would bring."""
        layout = self.tabletop.game.layouts.of(viewer)
        region = next(r for r in layout.whole + layout.own + layout.each_seat if r.name == name)
        return mark_safe(f"<div {self._render(region, viewer, seat)}</div>")

    def pushed(self, region: Region, viewer: Viewer, seat: Seat | None = None) -> str:
        return with_token(f"<template {self._render(region, viewer, seat)}</template>", "")

    def _render(self, region: Region, viewer: Viewer, seat: Seat | None) -> str:
        name = f"{region.name}-{seat.pk}" if seat else region.name
        viewer = region.audience.rendered_for(viewer) if region.differs(self.tabletop) else ONLOOKER
        if (name, viewer) not in self._rendered:
            html = self._html(region, viewer, seat)
            # The version lets a browser leave alone a region that has not changed.
            marks = f'data-region="{name}" data-version="{zlib.crc32(html.encode()):x}"'
            self._rendered[name, viewer] = f"{marks}>{html}"
        return self._rendered[name, viewer]

    def _html(self, region: Region, viewer: Viewer, seat: Seat | None) -> str:
        shown = region.context(Viewpoint(self.tabletop, viewer, seat))
        if region.is_optional and not shown:
            return ""
        context = {**self.context(viewer), "csrf_token": _PLACEHOLDER, "seat": seat, **shown}
        return render_compact(region.template.format(game=self.tabletop.game.templates), context)


def render_compact(name: str, context: Context) -> str:
    """Renders a template with no request, no localised numbers and no indentation."""
    found = template.Engine.get_default().get_template(name)
    html = found.render(template.Context(context, use_l10n=False))
    return "\n".join(filter(None, map(str.strip, html.splitlines())))


def with_token(html: str, token: str) -> str:
    """A page gets its own CSRF token. A push gets none: htmx sends the page's in a header."""
    return html.replace(_TOKEN_FIELD.format(_PLACEHOLDER), token and _TOKEN_FIELD.format(token))
