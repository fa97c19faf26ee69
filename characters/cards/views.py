"""Return cards, which bring a hero to another device."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters.cards import actions
from characters.heroes import access
from characters.heroes import actions as hero_actions
from characters.models import Hero
from characters.site.devices import device_of
from characters.site.links import hero_url
from characters.site.sentences import isolated_plainly


@require_safe
def show(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    return render(request, "characters/cards/page.html", {"hero": hero})


@require_POST
def replace(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    actions.replace_card(hero, device_of(request))
    messages.success(request, _("Here is your new card. The old one does not work now."))
    return redirect(hero_url(hero, "card"))


def use(request: HttpRequest, code: str) -> HttpResponse:
    """A GET changes nothing and shows nothing of the hero, because chat apps fetch links."""
    hero = access.hero_by_card(request, code)
    if request.method == "POST":
        return come_back(request, hero)
    return render(request, "characters/cards/use.html")


def come_back(request: HttpRequest, hero: Hero) -> HttpResponse:
    hero_actions.bring_back(hero, device_of(request))
    messages.success(request, _("Welcome back, %s!") % isolated_plainly(hero.name))
    return redirect("seat", hero.seat_key) if hero.seat_key else redirect("hero-sheet", hero.key)
