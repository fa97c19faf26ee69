"""The list of heroes: renaming, deleting and taking a delete back."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters.heroes import access, actions
from characters.heroes.forms import RenameForm
from characters.site import limits
from characters.site.devices import device_of
from characters.site.links import hero_url

DELETED_PER_PAGE = 12


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    deleted = access.all_held(request).exclude(deleted_at=None).order_by("-deleted_at", "-id")
    page = Paginator(deleted, DELETED_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "heroes": [hero for hero in access.held(request) if hero.is_begun],
        "deleted": [hero for hero in page if hero.is_begun],
        "page": page,
        "days": limits.TAKE_BACK_DAYS,
    }
    return render(request, "characters/heroes/list.html", context)


def rename(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    data = request.POST if request.method == "POST" else None
    form = RenameForm(data, initial={"name": hero.name})
    if form.is_valid():
        actions.rename(hero, form.cleaned_data["name"])
        return redirect(hero_url(hero, "sheet"))
    return render(request, "characters/heroes/rename.html", {"hero": hero, "form": form})


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    actions.delete(get_object_or_404(access.all_held(request), key=key))
    messages.success(request, _("Deleted. You can still bring this hero back."))
    return redirect("heroes")


@require_POST
def bring_back(request: HttpRequest, key: str) -> HttpResponse:
    actions.bring_back(get_object_or_404(access.all_held(request), key=key), device_of(request))
    messages.success(request, _("Welcome back!"))
    return redirect("heroes")


@require_POST
def mend(request: HttpRequest, key: str) -> HttpResponse:
    actions.mend(get_object_or_404(access.held(request), key=key))
    return redirect("hero-sheet", key)
