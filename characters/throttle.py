"""Rate limits. An address is kept only as a keyed hash, and only while it counts."""

import ipaddress
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from characters.devices import device_of
from characters.limits import WRONG_CODES, Rate
from characters.models import Tally
from characters.trouble import TooMany


def check(request: HttpRequest, rate: Rate) -> None:
    allowed = _allowances(request, rate)
    tallies = Tally.objects.filter(key__in=allowed, ends_at__gt=timezone.now())
    if any(tally.count >= allowed[tally.key] for tally in tallies):
        raise TooMany(rate.refusal)


def count(request: HttpRequest, rate: Rate) -> None:
    now = timezone.now()
    keys = list(_allowances(request, rate))
    Tally.objects.filter(ends_at__lte=now).delete()
    fresh = [Tally(key=key, ends_at=now + rate.within) for key in keys]
    Tally.objects.bulk_create(fresh, ignore_conflicts=True)
    # A row at a time: two requests that locked both rows in different orders would deadlock.
    for key in keys:
        Tally.objects.filter(key=key).update(count=F("count") + 1)


def spend(request: HttpRequest, rate: Rate) -> None:
    check(request, rate)
    count(request, rate)


@contextmanager
def guessing(request: HttpRequest) -> Iterator[None]:
    """Wraps the look-up of a code. Only misses count, so right codes never use up a club's turn."""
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
