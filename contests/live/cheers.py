"""Cheers are held in memory for a few seconds, and sent with the list of who is connected."""

import secrets
import threading
import time
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from contests import limits

# The words of each, and its icon.
KINDS = {
    "go": (_("You can do it!"), "biceps"),
    "wow": (_("Well done!"), "sparkles"),
    "hug": (_("Good try!"), "hearts"),
}


class Cheer(NamedTuple):
    seat: int
    kind: str
    # By this a screen knows a cheer that it has shown already.
    token: str


_lock = threading.Lock()
# Each seat's latest cheer and when it lapses, by table.
_recent: dict[int, dict[int, tuple[Cheer, float]]] = {}


def new(seat: int, kind: str) -> Cheer:
    return Cheer(seat, kind, secrets.token_hex(4))


def add(table_id: int, cheer: Cheer) -> bool:
    """Returns False, and drops the cheer, if that hero's last one has yet to lapse."""
    now = time.monotonic()
    with _lock:
        for quiet in [
            pk for pk, each in _recent.items() if max(e for _c, e in each.values()) < now
        ]:
            del _recent[quiet]
        seats = _recent.setdefault(table_id, {})
        if cheer.seat in seats and seats[cheer.seat][1] > now:
            return False
        seats[cheer.seat] = (cheer, now + limits.SECONDS_BETWEEN_CHEERS)
    return True


def message(table_id: int) -> str:
    now = time.monotonic()
    with _lock:
        fresh = [cheer for cheer, ends in _recent.get(table_id, {}).values() if ends > now]
    return "".join(
        f'<div data-cheer="{each.kind}" data-from="{each.seat}" data-token="{each.token}"></div>'
        for each in fresh
    )
