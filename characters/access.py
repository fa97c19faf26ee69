"""A hero is reached only through a device that holds it."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from characters import codes, throttle
from characters.devices import device_of
from characters.models import Hero


def all_held(request: HttpRequest) -> QuerySet[Hero]:
    return Hero.objects.filter(holdings__device=device_of(request)).order_by("-id")


def held(request: HttpRequest) -> QuerySet[Hero]:
    return all_held(request).filter(deleted_at=None)


def hero(request: HttpRequest, key: str) -> Hero:
    return get_object_or_404(held(request), key=key)


def finished_hero(request: HttpRequest, key: str) -> Hero:
    return get_object_or_404(held(request), key=key, data__isnull=False)


def hero_by_card(request: HttpRequest, code: str) -> Hero:
    with throttle.guessing(request):
        return get_object_or_404(Hero, card=codes.read(code), data__isnull=False)
