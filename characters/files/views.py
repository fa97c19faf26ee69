"""Saving a copy of a hero, and loading one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import files
from characters.files import actions
from characters.files.forms import LoadForm, SecondCopyForm
from characters.heroes import access
from characters.models import Hero
from characters.site import limits, throttle
from characters.site.devices import device_of
from characters.site.links import hero_url
from characters.site.sentences import isolated_plainly


@require_safe
def copy(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    response = HttpResponse(files.to_bytes(hero), content_type="application/json")
    response["Content-Disposition"] = str(content_disposition_header(True, files.file_name(hero)))
    return response


def load(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "characters/files/load.html", {"form": LoadForm()})
    # Reading a file is the costly part, so a refused one counts too.
    throttle.spend(request, limits.CREATIONS)
    form = LoadForm(request.POST, request.FILES)
    if not form.is_valid():
        return render(request, "characters/files/load.html", {"form": form}, status=422)
    saved, notes = form.cleaned_data["file"]
    if hero := actions.load(device_of(request), saved, known_copies=0):
        return _welcome(request, hero, notes)
    return _ask(request, saved, notes)


def _ask(request: HttpRequest, saved: files.HeroFile, notes: list[str]) -> HttpResponse:
    copies, arriving = list(actions.copies(device_of(request), saved)), actions.unsaved(saved)
    context = {
        "copies": copies,
        "arriving": arriving,
        "same": any(files.to_bytes(each) == files.to_bytes(arriving) for each in copies),
        "notes": notes,
        "form": SecondCopyForm.about(arriving, len(copies)),
    }
    return render(request, "characters/files/load_twice.html", context)


@require_POST
def load_again(request: HttpRequest) -> HttpResponse:
    throttle.spend(request, limits.CREATIONS)
    answers, device = SecondCopyForm(request.POST).answers(), device_of(request)
    hero = actions.load(device, answers["packed"], answers["known_copies"])
    return _welcome(request, hero or actions.copies(device, answers["packed"])[0], [])


def _welcome(request: HttpRequest, hero: Hero, notes: list[str]) -> HttpResponse:
    messages.success(request, _("Welcome, %s!") % isolated_plainly(hero.name))
    if notes:
        # A success message fades away, whereas an error stays until it is closed.
        messages.error(request, " ".join(notes))
    return redirect(hero_url(hero, "sheet"))
