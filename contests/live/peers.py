"""Tells other processes who is connected here, and learns who is connected there.

A notification is its sender's name and one of: "alive", "here TABLE MARK...", or "retell NAME".
A table is told of only when its marks change, so a process asks any newcomer to retell them all.
"""

import secrets
import time

from django.db import connection

from contests.live import presence

CHANNEL = "hearthroll_presence"
ALIVE_EVERY_SECONDS = 2.0
LAPSES_AFTER_SECONDS = 8.0


class Peers:
    """Lasts for one connection. Its new name makes every process a newcomer to it, and back."""

    def __init__(self) -> None:
        self.name = secrets.token_hex(6)
        self._heard_at: dict[str, float] = {}
        self._told: dict[int, frozenset[str]] = {}
        self._outbox: list[str] = []
        self._spoke_at = float("-inf")
        self._must_retell = False

    def hear(self, payload: str) -> None:
        sender, *said = payload.split()
        if sender == self.name:
            return
        if sender not in self._heard_at:
            self._outbox.append(f"retell {sender}")
        self._heard_at[sender] = time.monotonic()
        match said:
            case ["here", table_id, *marks]:
                presence.note_elsewhere(sender, int(table_id), frozenset(marks))
            case ["retell", self.name]:
                self._must_retell = True

    def speak(self) -> None:
        now, news = time.monotonic(), self._outbox + self._changes()
        if news or now - self._spoke_at >= ALIVE_EVERY_SECONDS:
            payloads = [f"{self.name} {each}" for each in news or ["alive"]]
            with connection.cursor() as cursor:
                query = "SELECT pg_notify(%s, payload) FROM unnest(%s::text[]) payload"
                cursor.execute(query, [CHANNEL, payloads])
            self._outbox, self._spoke_at = [], now

    def forget_the_silent(self) -> None:
        long_ago = time.monotonic() - LAPSES_AFTER_SECONDS
        for sender in [name for name, at in self._heard_at.items() if at < long_ago]:
            del self._heard_at[sender]
            presence.forget_elsewhere(sender)

    def forget_all(self) -> None:
        for sender in self._heard_at:
            presence.forget_elsewhere(sender)

    def _changes(self) -> list[str]:
        before, self._told = self._told, presence.everyone_here()
        retelling, self._must_retell = self._must_retell, False
        return [
            " ".join(["here", str(table_id), *self._told.get(table_id, ())])
            for table_id in before.keys() | self._told.keys()
            if retelling or before.get(table_id) != self._told.get(table_id)
        ]
