"""The message that brings a screen from one event number to another."""

from collections.abc import Iterator, Sequence

from django.template.loader import get_template

from contests import topics
from contests.display import log
from contests.display.layouts import layout
from contests.display.painter import Fragment, Painter, with_token
from contests.display.region import Audience, Layout, Region
from contests.models import Event, Seat
from contests.scene import Scene
from contests.viewer import Viewer

MOST_MISSED = 60


class Update:
    """With no events to go by, everything is sent."""

    def __init__(self, scene: Scene, after: int, events: Sequence[Event] | None) -> None:
        self.scene, self.after, self.events = scene, after, events
        self.topics = {topics.EVERYTHING, topics.LOG}
        if events is not None:
            self.topics = {topic for event in events for topic in event.topics}
        self._painter = Painter(scene)
        self._logs: dict[Viewer, str] = {}

    def message(self, viewer: Viewer) -> str:
        if not viewer.is_inside:
            return ""
        screen = layout(self.scene.table.game, viewer)
        parts: list[str] = [each.within("template") for each in self._fragments(screen, viewer)]
        if screen.has_log:
            parts.append(self._log(Audience.SIDES.speaking_for(viewer)))
        numbers = f'data-after="{self.after}" data-number="{self.scene.table.number}"'
        return f"<div {numbers}>{with_token(''.join(parts), '')}</div>"

    def _fragments(self, screen: Layout, viewer: Viewer) -> Iterator[Fragment]:
        placed: list[tuple[Region, Seat | None]] = [(region, None) for region in screen.whole]
        if viewer.subject and screen.own:
            placed += [(region, self.scene.seats[viewer.subject]) for region in screen.own]
        placed += [(region, seat) for region in screen.each_seat for seat in self.scene.seated]
        for region, seat in placed:
            if self._touches(region, seat):
                yield self._painter.paint(region, viewer, seat)

    def _touches(self, region: Region, seat: Seat | None) -> bool:
        shown = (topic.format(seat.pk) if seat else topic for topic in region.topics)
        return topics.EVERYTHING in self.topics or not self.topics.isdisjoint(shown)

    def _log(self, side: Viewer) -> str:
        if side not in self._logs:
            rewritten = topics.LOG in self.topics
            events = log.latest(self.scene.table) if rewritten else (self.events or ())[::-1]
            days = log.days(self.scene, events, side)
            lines = get_template("contests/log_days.html").render({"days": days}) if days else ""
            how = "replace" if rewritten else "add"
            is_news = days or rewritten
            self._logs[side] = f'<template data-log="{how}">{lines}</template>' if is_news else ""
        return self._logs[side]
