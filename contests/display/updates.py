"""The message that brings a screen from one event number to another."""

from collections.abc import Sequence

from contests import topics
from contests.display import log
from contests.display.layouts import layout
from contests.display.painter import Painter, render
from contests.display.region import Layout, Region
from contests.models import Event, Seat
from contests.scene import Scene
from contests.viewer import GM, ONLOOKER, Viewer

MOST_MISSED = 60
Placed = list[tuple[Region, Seat | None]]


class Update:
    """With no events to go by, everything is sent."""

    def __init__(self, scene: Scene, after: int, events: Sequence[Event] | None) -> None:
        self.scene, self.after, self.events = scene, after, events
        self.topics = {topics.EVERYTHING, topics.LOG}
        if events is not None:
            self.topics = {topic for event in events for topic in event.topics}
        self._painter = Painter(scene)
        self._shared: dict[int, Placed] = {}
        self._logs: dict[Viewer, str] = {}

    def message(self, viewer: Viewer) -> str:
        if not viewer.is_inside:
            return ""
        screen = layout(self.scene.table.game, viewer)
        placed = self._touched(screen)
        if viewer.subject:
            placed = placed + self._touched_of(screen.own, [self.scene.seats[viewer.subject]])
        parts = [self._painter.paint(region, viewer, seat).pushed for region, seat in placed]
        if screen.has_log:
            parts.append(self._log(GM if viewer.is_gm and self._log_differs() else ONLOOKER))
        numbers = f'data-after="{self.after}" data-number="{self.scene.table.number}"'
        return f"<div {numbers}>{''.join(parts)}</div>"

    def _touched(self, screen: Layout) -> Placed:
        """What is the same for every viewer of this layout."""
        if id(screen) not in self._shared:
            whole = self._touched_of(screen.whole, [None])
            self._shared[id(screen)] = whole + self._touched_of(screen.each_seat, self.scene.seated)
        return self._shared[id(screen)]

    def _touched_of(self, regions: Sequence[Region], seats: Sequence[Seat | None]) -> Placed:
        return [(each, seat) for each in regions for seat in seats if self._touches(each, seat)]

    def _touches(self, region: Region, seat: Seat | None) -> bool:
        shown = [topic.format(seat.pk) for topic in region.topics] if seat else region.topics
        return topics.EVERYTHING in self.topics or not self.topics.isdisjoint(shown)

    def _log_differs(self) -> bool:
        return topics.LOG in self.topics or any(map(log.has_secrets, self.events or ()))

    def _log(self, side: Viewer) -> str:
        if side not in self._logs:
            rewritten = topics.LOG in self.topics
            events = log.latest(self.scene.table) if rewritten else (self.events or ())[::-1]
            days = log.days(self.scene, events, side)
            lines = render(log.LOG_TEMPLATE, {"days": days}) if days else ""
            how = "replace" if rewritten else "add"
            is_news = days or rewritten
            self._logs[side] = f'<template data-log="{how}">{lines}</template>' if is_news else ""
        return self._logs[side]
