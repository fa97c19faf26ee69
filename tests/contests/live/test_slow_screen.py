"""A screen that stops reading holds a few deliveries at most, and later misses nothing."""

import asyncio
from types import SimpleNamespace

from contests.engine import access
from contests.engine.visibility import GM
from contests.live import backlog, consumer, hub, publishing


def test_a_stalled_socket_keeps_a_bounded_queue_and_then_catches_up(monkeypatch):
    table = SimpleNamespace(pk=-1, number=0)
    monkeypatch.setattr(access, "watcher", lambda device, kind, key: (table, GM))
    monkeypatch.setattr(
        publishing, "catch_up", lambda _, who, seen, stamp: f"{seen} to {table.number}"
    )
    monkeypatch.setattr(backlog, "close_old_connections", lambda: None)

    async def evening():
        inbox, sent, reading = asyncio.Queue(), asyncio.Queue(), asyncio.Event()

        async def send(message):
            await reading.wait()
            sent.put_nowait(message.get("text"))

        screen = consumer.ScreenConsumer()
        scope = {"headers": [], "url_route": {"kwargs": {"kind": "gm", "key": "k"}}}
        serving = asyncio.create_task(screen(scope, inbox.get, send))
        inbox.put_nowait({"type": "websocket.connect"})
        inbox.put_nowait({"type": "websocket.receive", "text": "0"})
        reading.set()
        while await sent.get() != "0 to 0":
            pass

        reading.clear()
        longest = 0
        for table.number in range(1, 1001):
            screen.offer(hub.Delivery(table.number - 1, table.number, {GM: "a push"}))
            await asyncio.sleep(0)
            longest = max(longest, len(screen.queue))
        reading.set()
        while not (last := await sent.get()).endswith(" to 1000"):
            pass
        inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await serving
        return longest, last

    longest, last = asyncio.run(asyncio.wait_for(evening(), 60))
    assert longest == consumer.MOST_QUEUED and last in ("0 to 1000", "1 to 1000")
