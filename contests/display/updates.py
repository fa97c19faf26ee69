"""The message that brings a screen from one event number to another."""

from collections.abc import Iterator, Sequence

from contests import topics
from contests.display import log
from contests.display.layouts import layout
from contests.display.painter import Painter, render
from contests.display.region import Layout, Region
from contests.models import Event, Seat
from contests.scene import Scene
from contests.viewer import GM, ONLOOKER, Viewer

MOST_MISSED = 60
Placed = tuple[Region, Seat | None]


class Update:
    """With no events to go by, everything is sent."""

    def __init__(self, scene: Scene, after: int, events: Sequence[Event] | None) -> None:
        self.scene, self.after, self.events = scene, after, events
        self.topics = {topics.EVERYTHING, topics.LOG}
        if events is not None:
            self.topics = {topic for event in events for topic in event.topics}
        self._by_seat = topics.by_seat(self.topics)
        self._painter = Painter(scene)
        self._shared: dict[tuple[int, bool], str] = {}
        self._logs: dict[Viewer, str] = {}

    def message(self, viewer: Viewer) -> str:
        if not viewer.is_inside:
            return ""
        screen = layout(self.scene.table.game, viewer)
        if (side := (id(screen), viewer.is_gm)) not in self._shared:
            self._shared[side] = self._for_all_of(screen, viewer)
        own = self._painted(self._own(screen, viewer.subject), viewer) if viewer.subject else ""
        numbers = f'data-after="{self.after}" data-number="{self.scene.table.number}"'
        return f"<div {numbers}>{self._shared[side]}{own}</div>"

    def _for_all_of(self, screen: Layout, viewer: Viewer) -> str:
        """What is the same for everyone on this viewer's side of such a screen."""
        regions = self._painted(self._common(screen), viewer)
        if not screen.has_log:
            return regions
        return regions + self._log(GM if viewer.is_gm and self._log_differs() else ONLOOKER)

    def _painted(self, placed: Iterator[Placed], viewer: Viewer) -> str:
        return "".join([self._painter.paint(each, viewer, seat).pushed for each, seat in placed])

    def _common(self, screen: Layout) -> Iterator[Placed]:
        yield from ((region, None) for region in screen.whole if self._touches(region))
        for region in screen.each_seat:
            seats = self.scene.seats
            for pk in seats if self._touches(region) else self._by_seat:
                if self._touches(region, pk) and pk in seats and seats[pk].is_seated:
                    yield region, seats[pk]

    def _own(self, screen: Layout, pk: int) -> Iterator[Placed]:
        return ((each, self.scene.seats[pk]) for each in screen.own if self._touches(each, pk))

    def _touches(self, region: Region, seat: int = 0) -> bool:
        touched = self._by_seat.get(seat, self.topics)
        return topics.EVERYTHING in touched or not touched.isdisjoint(region.topics)

    def _log_differs(self) -> bool:
        return topics.LOG in self.topics or any(map(log.has_secrets, self.events or ()))

    def _log(self, side: Viewer) -> str:
        if side not in self._logs:
            rewritten = topics.LOG in self.topics
            events = log.latest(self.scene.table) if rewritten else (self.events or ())[::-1]
            days = log.days(self.scene, events, side)
            lines = render("contests/log_days.jinja", {"days": days}) if days else ""
            how = "replace" if rewritten else "add"
            is_news = days or rewritten
            self._logs[side] = f'<template data-log="{how}">{lines}</template>' if is_news else ""
        return self._logs[side]
