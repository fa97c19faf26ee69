"""A hero is reached only through a device that holds it."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from characters import codes
from characters.models import Hero
from characters.site import throttle
from characters.site.devices import device_of


def all_held(request: HttpRequest) -> QuerySet[Hero]:
    return Hero.objects.filter(holdings__device=device_of(request)).order_by("-id")


def held(request: HttpRequest) -> QuerySet[Hero]:
    return all_held(request).filter(deleted_at=None)


def hero(request: HttpRequest, key: str) -> Hero:
    found = get_object_or_404(held(request), key=key)
    found.require_undamaged()
    return found


def finished_hero(request: HttpRequest, key: str) -> Hero:
    found = hero(request, key)
    if found.data is None:
        raise Http404
    return found


def hero_by_card(request: HttpRequest, code: str) -> Hero:
    with throttle.guessing(request):
        return get_object_or_404(Hero, card=codes.read(code), data__isnull=False)
