"""The list of heroes: renaming, deleting and taking a delete back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import access, limits
from characters.actions import keeping
from characters.devices import device_of
from characters.forms.looks import RenameForm
from characters.links import hero_url


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    begun = [hero for hero in access.all_held(request) if hero.is_begun]
    context = {
        "heroes": [hero for hero in begun if not hero.deleted_at],
        "deleted": [hero for hero in begun if hero.deleted_at],
        "days": limits.TAKE_BACK_DAYS,
    }
    return render(request, "characters/heroes.html", context)


def rename(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    data = request.POST if request.method == "POST" else None
    form = RenameForm(data, initial={"name": hero.name})
    if form.is_valid():
        keeping.rename(hero, form.cleaned_data["name"])
        return redirect(hero_url(hero, "sheet"))
    return render(request, "characters/rename.html", {"hero": hero, "form": form})


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    keeping.delete(get_object_or_404(access.all_held(request), key=key))
    messages.success(request, _("Deleted. You can still bring this hero back."))
    return redirect("heroes")


@require_POST
def bring_back(request: HttpRequest, key: str) -> HttpResponse:
    keeping.bring_back(get_object_or_404(access.all_held(request), key=key), device_of(request))
    messages.success(request, _("Welcome back!"))
    return redirect("heroes")
