"""Turning events into a message for each screen. A lost push only delays a screen."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from django.utils import translation

from contests.engine import access, topics
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import ONLOOKER, Viewer
from contests.live import hub, log, stamps
from contests.live.regions import Layout, Region, RegionRenderer, render_compact
from contests.models import Event, Table

MOST_MISSED = 60


class Update:
    """Brings screens from event number `after` to the newest. With no events, it redraws all."""

    def __init__(self, tabletop: Tabletop, after: int, events: Sequence[Event] | None) -> None:
        self.tabletop, self.after, self.events = tabletop, after, events
        self.topics = {topics.EVERYTHING, topics.LOG}
        if events is not None:
            self.topics = {topic for event in events for topic in event.topics}
        if any(each.startswith(topics.seat("")) for each in self.topics):
            self.topics.add(topics.ANY_SEAT)
        self._by_seat = topics.by_seat(self.topics)
        self._renderer = RegionRenderer(tabletop)
        # What is shared is rendered once: regions by layout and side, and the log by side.
        self._shared: dict[tuple[int, Viewer], str] = {}
        self._logs: dict[Viewer, str] = {}

    def message(self, viewer: Viewer) -> str:
        if not viewer.is_inside:
            return ""
        # Whoever caused it may have been reading another language, or may have been no browser.
        with translation.override(self.tabletop.table.language):
            return self._message(viewer)

    def _message(self, viewer: Viewer) -> str:
        layout = self.tabletop.game.layouts.of(viewer)
        if (alike := (id(layout), viewer.side)) not in self._shared:
            lines = self._log(viewer.side) if layout.has_log else ""
            self._shared[alike] = "".join(self._common(layout, viewer)) + lines
        own = "".join(self._own(layout, viewer))
        table = self.tabletop.table
        numbers = f'data-after="{self.after}" data-number="{table.number}"'
        marks = f'{numbers} data-stamp="{self._stamp}" lang="{table.language}"'
        return f"<div {marks}>{self._shared[alike]}{own}</div>"

    @cached_property
    def _stamp(self) -> str:
        table = self.tabletop.table
        return stamps.of(self.events[-1].at) if self.events else stamps.stored(table, table.number)

    def _common(self, layout: Layout, viewer: Viewer) -> Iterator[str]:
        pushed, seats = self._renderer.pushed, self.tabletop.seats
        yield from (pushed(each, viewer) for each in layout.whole if self._touches(each))
        for region in layout.each_seat:
            for pk in seats if self._touches(region) else self._by_seat:
                if self._touches(region, pk) and pk in seats and seats[pk].is_seated:
                    yield pushed(region, viewer, seats[pk])

    def _own(self, layout: Layout, viewer: Viewer) -> Iterator[str]:
        for region in layout.own:
            if self._touches(region, viewer.subject or 0):
                seat = self.tabletop.seats[viewer.subject] if viewer.subject else None
                if not (seat and seat.hero.damage):
                    yield self._renderer.pushed(region, viewer, seat)

    def _touches(self, region: Region, seat: int = 0) -> bool:
        touched = self._by_seat.get(seat, self.topics)
        return topics.EVERYTHING in touched or not touched.isdisjoint(region.topics)

    @cached_property
    def _logged(self) -> Sequence[Event]:
        if topics.LOG in self.topics:
            return log.latest(self.tabletop.table)
        return (self.events or ())[::-1]

    def _log(self, side: Viewer) -> str:
        """The new lines, or the whole log if old lines read differently now."""
        how = "replace" if topics.LOG in self.topics else "add"
        if how == "add" and not any(event.line for event in self._logged):
            return ""
        if side.is_gm and not any(log.differs(self.tabletop, each) for each in self._logged):
            side = ONLOOKER
        if side not in self._logs:
            days = log.days(self.tabletop, self._logged, side)
            self._logs[side] = render_compact("contests/live/log_days.html", {"days": days})
        return f'<template data-log="{how}">{self._logs[side]}</template>'


def publish(tabletop: Tabletop, after: int, events: Sequence[Event] | None) -> None:
    """Renders once for each audience, however many sockets share it."""
    table = tabletop.table
    viewers = {listener.viewer for listener in hub.listeners(table.pk)}
    if not viewers:
        return
    update = Update(tabletop, after, events)
    tickets = access.tickets(table) if events is None or topics.ACCESS in update.topics else None
    if tickets is not None:
        admitted = {(role, subject) for _, role, subject in tickets}
        viewers = {viewer for viewer in viewers if (viewer.role, viewer.subject) in admitted}
    messages = {viewer: update.message(viewer) for viewer in viewers}
    hub.deliver(table.pk, hub.Delivery(after, table.number, messages, tickets))


def catch_up(table: Table, viewer: Viewer, seen: int, stamp: str = "") -> str:
    """`stamp` is that of the event numbered `seen`, if the screen knows it."""
    if not viewer.is_inside:
        return ""
    if stamp and seen <= table.number and stamp != stamps.stored(table, seen):
        return Update(Tabletop(table), seen, None).message(viewer)
    if seen == table.number:
        return ""
    return Update(Tabletop(table), seen, missed(table, seen)).message(viewer)


def missed(table: Table, seen: int) -> list[Event] | None:
    """None if the screen is far behind, or ahead, and so must be redrawn whole."""
    if not 0 < table.number - seen <= MOST_MISSED:
        return None
    newer = table.events.filter(number__gt=seen, number__lte=table.number)
    return list(newer.defer("changes").order_by("number"))
