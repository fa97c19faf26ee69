"""What a process does about another's change, counted in renderings and queries."""

import asyncio
from dataclasses import dataclass, field

import pytest
from django.db import connection, transaction

from contests.engine.visibility import GM as THE_GM
from contests.engine.visibility import ONLOOKER, Viewer
from contests.live import hub, relay
from contests.live.publishing import Update
from tests.kit import GM

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql_only]


@dataclass(eq=False)
class Watcher:
    viewer: Viewer
    offered: list = field(default_factory=list)

    def offer(self, delivery):
        self.offered.append(delivery)


@pytest.fixture
def watch(monkeypatch):
    """Seats watchers in this process, and does at once what threads and the loop would do."""
    monkeypatch.setattr(hub, "on_loop", lambda work: work())
    monkeypatch.setattr(hub, "_rooms", {})
    monkeypatch.setattr(relay._renderers, "submit", lambda work, table_id: work(table_id))

    async def enter(table, viewers):
        watchers = [Watcher(viewer) for viewer in viewers]
        for watcher in watchers:
            hub.enter(table.pk, watcher, table.number)
        return watchers

    return lambda table, viewers: asyncio.run(enter(table, viewers))


@pytest.fixture
def rendered(monkeypatch):
    viewers, message = [], Update.message
    monkeypatch.setattr(Update, "message", lambda s, v: viewers.append(v) or message(s, v))
    return viewers


def test_a_notification_comes_with_the_commit_or_not_at_all():
    gm = GM()
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {relay.CHANNEL}")
    with transaction.atomic():
        gm.act("pause")
        transaction.set_rollback(True)
    gm.act("notes", notes="Owls")
    heard = [each.payload for each in connection.connection.notifies(timeout=0)]
    connection.close()
    assert heard == [f"{gm.table.pk} {gm.table.number} {relay.PROCESS}"]


def test_a_table_with_no_listener_here_costs_nothing(watch, rendered, django_assert_num_queries):
    table = GM().table
    with django_assert_num_queries(0):
        relay.hear(f"{table.pk} {table.number + 1} another")
    assert rendered == []


def test_another_process_is_rendered_once_an_audience(watch, rendered):
    gm = GM()
    before = gm.table
    gm.act("pause")
    watchers = watch(before, [THE_GM, ONLOOKER] * 10)
    for _ in range(2):
        relay.hear(f"{before.pk} {gm.table.number} another")
    assert sorted(rendered, key=str) == [THE_GM, ONLOOKER]
    assert {len(watcher.offered) for watcher in watchers} == {1}


def test_our_change_takes_along_an_earlier_one_not_yet_heard_of(watch, rendered):
    gm = GM()
    before = gm.table
    gm.act("pause")
    [watcher] = watch(before, [THE_GM])
    gm.act("resume")
    assert [(each.after, each.number) for each in watcher.offered] == [
        (before.number, gm.table.number)
    ]
    assert rendered == [THE_GM]
