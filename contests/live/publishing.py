"""Turning events into messages. The database is the truth: a lost push only delays a screen."""

from collections.abc import Sequence

from contests import access, topics
from contests.display.updates import MOST_MISSED, Update
from contests.live import hub
from contests.models import Event, Table
from contests.scene import Scene
from contests.viewer import Viewer


def publish(scene: Scene, events: Sequence[Event]) -> None:
    _push(scene, events[0].number - 1, events)


def publish_since(table: Table, after: int) -> None:
    """For events that another process made."""
    _push(Scene(table), after, _missed(table, after))


def _push(scene: Scene, after: int, events: Sequence[Event] | None) -> None:
    """Renders once for each audience, however many sockets share it."""
    table = scene.table
    viewers = {listener.viewer for listener in hub.listeners(table.pk)}
    if not viewers:
        return
    update = Update(scene, after, events)
    tickets = access.tickets(table) if events is None or topics.ACCESS in update.topics else None
    if tickets is not None:
        admitted = {(role, subject) for _, role, subject in tickets}
        viewers = {viewer for viewer in viewers if (viewer.role, viewer.subject) in admitted}
    messages = {viewer: update.message(viewer) for viewer in viewers}
    hub.deliver(table.pk, hub.Delivery(update.after, table.number, messages, tickets))


def catch_up(table: Table, viewer: Viewer, seen: int) -> str:
    """All that a screen has missed. One that is far behind, or ahead, is redrawn whole."""
    if not viewer.is_inside or seen == table.number:
        return ""
    return Update(Scene(table), seen, _missed(table, seen)).message(viewer)


def _missed(table: Table, seen: int) -> list[Event] | None:
    if not 0 < table.number - seen <= MOST_MISSED:
        return None
    newer = table.events.filter(number__gt=seen, number__lte=table.number)
    return list(newer.defer("changes").order_by("number"))
