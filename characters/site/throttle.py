"""Rate limits. An IP address is stored only as a keyed hash, and only until its limit resets."""

import ipaddress
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from characters.models import Tally
from characters.site import storage
from characters.site.devices import device_of
from characters.site.errors import TooMany
from characters.site.limits import WRONG_CODES, Rate


@dataclass
class Window:
    """A `Tally` in memory. It counts what could not be saved, and ignores a change of the clock."""

    # By time.monotonic(), which setting the clock does not move.
    ends_at: float
    unsaved: int = 0


_windows: dict[str, Window] = {}


def check(request: HttpRequest, rate: Rate) -> None:
    allowed = _allowances(request, rate)
    tallies = Tally.objects.filter(key__in=allowed, ends_at__gt=timezone.now())
    counts = {tally.key: tally.count for tally in tallies if _is_running(tally, rate)}
    for key, most in allowed.items():
        window = _windows.get(key)
        unsaved = window.unsaved if window and window.ends_at > time.monotonic() else 0
        if counts.get(key, 0) + unsaved >= most:
            raise TooMany(rate.refusal)


def _is_running(tally: Tally, rate: Rate) -> bool:
    """A tally that would outlast its rate's time was begun before the clock went back."""
    now = timezone.now()
    if tally.ends_at <= now + rate.within:
        return True
    window = _windows.setdefault(tally.key, _new_window(rate))
    left = timedelta(seconds=window.ends_at - time.monotonic())
    storage.try_to_write(lambda: Tally.objects.filter(key=tally.key).update(ends_at=now + left))
    return left > timedelta()


def _new_window(rate: Rate) -> Window:
    return Window(time.monotonic() + rate.within.total_seconds())


def count(request: HttpRequest, rate: Rate) -> None:
    keys = list(_allowances(request, rate))
    is_saved = storage.try_to_write(lambda: _save_count(keys, rate))
    for key, window in list(_windows.items()):
        if window.ends_at <= time.monotonic():
            _windows.pop(key, None)
    for key in keys:
        _windows.setdefault(key, _new_window(rate)).unsaved += not is_saved


def _save_count(keys: list[str], rate: Rate) -> None:
    now = timezone.now()
    Tally.objects.filter(ends_at__lte=now).delete()
    fresh = [Tally(key=key, ends_at=now + rate.within) for key in keys]
    Tally.objects.bulk_create(fresh, ignore_conflicts=True)
    # Rows are updated singly, because two requests could deadlock by locking both at once.
    for key in keys:
        Tally.objects.filter(key=key).update(count=F("count") + 1)


def spend(request: HttpRequest, rate: Rate) -> None:
    check(request, rate)
    count(request, rate)


@contextmanager
def guessing(request: HttpRequest) -> Iterator[None]:
    """Wraps the look-up of a code. Only wrong codes count towards the rate limit."""
    check(request, WRONG_CODES)
    try:
        yield
    except Http404:
        count(request, WRONG_CODES)
        raise


def _allowances(request: HttpRequest, rate: Rate) -> dict[str, int]:
    def key(who: str) -> str:
        return salted_hmac(rate.name, who, algorithm="sha256").hexdigest()

    network = _network(request.META.get("REMOTE_ADDR", ""))
    return {key(device_of(request)): rate.per_device, key(network): rate.per_address}


def _network(address: str) -> str:
    """One home has a whole /64 of IPv6 addresses, so those count as one."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
    return address
