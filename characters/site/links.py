from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from characters.models import Hero
from characters.portraits import Figure, Portrait


def portrait_url(looks: Portrait) -> str:
    return reverse("portrait", args=[looks.code])


def figure_url(figure: Figure, pose: str = "stand") -> str:
    return reverse("figure", args=[figure.code, pose])


def hero_url(hero: Hero, name: str, *args: str) -> str:
    """Reverses `hero-NAME`, or `seat-NAME` for a seated hero, whose table handles the request."""
    if hero.seat_key:
        return reverse(f"seat-{name}", args=[hero.seat_key, *args])
    return reverse(f"hero-{name}", args=[hero.key, *args])


def shareable(request: HttpRequest, path: str) -> str:
    """The address to give to another device."""
    base = settings.PUBLIC_URL or (is_loopback(request) and settings.SHARE_URL)
    return f"{base}{path}" if base else request.build_absolute_uri(path)


def reaches_others(request: HttpRequest) -> bool:
    return bool(settings.PUBLIC_URL or settings.SHARE_URL) or not is_loopback(request)


def is_loopback(request: HttpRequest) -> bool:
    return request.get_host().startswith(("localhost", "127.", "[::1]"))
