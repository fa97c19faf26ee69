"""Return cards, which bring a hero to another device."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import access
from characters.actions import keeping
from characters.devices import device_of
from characters.links import hero_url
from characters.models import Hero


@require_safe
def show(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "characters/card.html", {"hero": access.finished_hero(request, key)})


@require_POST
def replace(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    keeping.replace_card(hero, device_of(request))
    messages.success(request, _("Here is your new card. The old one does not work now."))
    return redirect(hero_url(hero, "card"))


def use(request: HttpRequest, code: str) -> HttpResponse:
    """A GET changes nothing and shows nothing of the hero, because chat apps fetch links."""
    hero = access.hero_by_card(request, code)
    if request.method == "POST":
        return come_back(request, hero)
    return render(request, "characters/use_card.html")


def come_back(request: HttpRequest, hero: Hero) -> HttpResponse:
    keeping.bring_back(hero, device_of(request))
    messages.success(request, _("Welcome back, %s!") % hero.name)
    return redirect("seat", hero.seat_key) if hero.seat_key else redirect("hero-sheet", hero.key)
