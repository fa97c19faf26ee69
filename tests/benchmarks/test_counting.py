"""The benchmarks' client notices what goes wrong."""

import asyncio
from functools import partial

from benchmarks.cast import Cast, Person
from benchmarks.client.http import Device, Reply
from benchmarks.client.party import Party
from benchmarks.client.wire import Wire
from benchmarks.rows.bench import Side, in_turn


def update(after, number, inside=""):
    return f'<div data-after="{after}" data-number="{number}">{inside}</div>'.encode()


def party_of_two():
    return Party(0, Cast("distant", Person("table", "gm"), [Person("seat", "child")]))


def test_a_skipped_or_repeated_event_is_out_of_order():
    party = party_of_two()
    for message in (update(0, 1), update(2, 3), update(0, 1)):
        party.gm.receive(message)
    assert party.gm.seen == 1
    assert Side([party]).faults()["out_of_order"] == 2


def test_a_roll_that_one_screen_never_shows_is_lost(monkeypatch):
    party = party_of_two()
    party.children[0].called = 7

    async def warm(device):
        pass

    async def tap(device, path, form):
        party.children[0].receive(update(0, 1, '<p data-throw="7-123">'))
        party.gm.receive(update(0, 1))
        return Reply(204, b"\r\nx-number: 1", b"")

    monkeypatch.setattr(Device, "warm", warm)
    monkeypatch.setattr(Device, "tap", tap)
    side = Side([party])
    asyncio.run(side.time(partial(party.throw, 0)))
    assert (side.faults()["lost"], side.seconds) == (1, [])


def test_messages_are_whole_however_the_bytes_arrive(monkeypatch):
    monkeypatch.setattr(Wire, "send", lambda *_: None)
    messages, received = [b"a", b"b" * 300, b"c" * 70_000], []
    heads = [b"\x81\x01", b"\x81\x7e" + (300).to_bytes(2), b"\x81\x7f" + (70_000).to_bytes(8)]
    stream = b"HTTP/1.1 101 Go on\r\n\r\n" + b"".join(map(bytes.__add__, heads, messages))
    wire = Wire(lambda: 0, received.append)
    for start in range(0, len(stream), 3):
        wire.data_received(stream[start : start + 3])
    assert received == messages


def test_neither_side_always_goes_first():
    assert "".join(in_turn("AB", 4)) == "ABBAABBA"
