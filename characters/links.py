import re
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import get_resolver

from characters.models import Hero
from characters.portraits import Portrait


def address(route: str, *args: object) -> str:
    """`reverse`, several times quicker, for parts that need no quoting: our keys and numbers."""
    return _pattern(route) % args


@cache
def _pattern(route: str) -> str:
    ways: Any = get_resolver().reverse_dict[route][0]
    pattern, _names = ways[0]
    return "/" + re.sub(r"%\(\w+\)s", "%s", pattern)


@lru_cache(maxsize=4096)
def portrait_url(looks: Portrait, route: str = "portrait") -> str:
    return address(route, looks.code)


def hero_url(hero: Hero, name: str, *args: str) -> str:
    """A seated hero has the same routes as any other, but its table answers them."""
    if hero.seat_key:
        return address(f"seat-{name}", hero.seat_key, *args)
    return address(f"hero-{name}", hero.key, *args)


def shareable(request: HttpRequest, path: str) -> str:
    """The address to give to another device."""
    base = settings.PUBLIC_URL or (is_loopback(request) and settings.SHARE_URL)
    return f"{base}{path}" if base else request.build_absolute_uri(path)


def reaches_others(request: HttpRequest) -> bool:
    return bool(settings.PUBLIC_URL or settings.SHARE_URL) or not is_loopback(request)


def is_loopback(request: HttpRequest) -> bool:
    return request.get_host().startswith(("localhost", "127.", "[::1]"))
