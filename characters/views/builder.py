import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from characters import access, limits, throttle
from characters.actions import building
from characters.devices import device_of
from characters.forms.games import BUILDERS
from characters.forms.new import GameForm
from characters.forms.step import Draft, Step, StepForm
from characters.links import hero_url
from characters.models import Hero
from characters.portraits import Portrait
from characters.trouble import is_htmx
from characters.views.replies import leave_for


def new(request: HttpRequest) -> HttpResponse:
    form = GameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return begin(request, form.cleaned_data["game"], {})
    return render(request, "characters/new.html", {"form": form})


def begin(request: HttpRequest, game: str, extras: Draft) -> HttpResponse:
    throttle.spend(request, limits.CREATIONS)
    hero = building.start(device_of(request), game, extras)
    return redirect("build", hero.key)


def resume(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    if not (hero.draft and building.is_open(hero)):
        return redirect(hero_url(hero, "sheet"))
    steps = building.steps_of(hero.game, hero.draft)
    first_open = next((step for step in steps if not step.done), steps[0 if hero.data else -1])
    return redirect("build-step", key, first_open.slug)


def step(request: HttpRequest, key: str, slug: str) -> HttpResponse:
    hero = access.hero(request, key)
    if not (hero.draft and building.is_open(hero)):
        return leave_for(request, hero_url(hero, "sheet"))
    asked = {each.slug: each for each in _reachable(building.steps_of(hero.game, hero.draft))}
    if slug not in asked:
        return redirect("build", key)
    data = request.POST if request.method == "POST" else None
    form = asked[slug].form(hero.draft, asked[slug].about, data)
    if not form.is_valid():
        return _show(request, hero, asked[slug], form)
    hero = building.answer(hero, form.answer())
    if form.stays() or not building.is_open(hero):
        return redirect("build-step", key, slug)
    return _onward(request, hero, slug)


def _reachable(steps: list[Step]) -> list[Step]:
    """Those answered, and the first that is not."""
    last = next((place for place, each in enumerate(steps) if not each.done), len(steps))
    return steps[: last + 1]


def _onward(request: HttpRequest, hero: Hero, slug: str) -> HttpResponse:
    assert hero.draft
    slugs = [each.slug for each in building.steps_of(hero.game, hero.draft)]
    if following := slugs[slugs.index(slug) + 1 :]:
        return redirect("build-step", hero.key, following[0])
    if hero.seat_key:
        return HttpResponseRedirect(hero_url(hero, "finish"), preserve_request=True)
    return finish(request, hero.key)


def _show(request: HttpRequest, hero: Hero, asked: Step, form: StepForm) -> HttpResponse:
    assert hero.draft
    builder, steps = BUILDERS[hero.game], building.steps_of(hero.game, hero.draft)
    place = steps.index(asked)
    context = {
        "hero": hero,
        "step": asked,
        "form": form,
        "steps": steps,
        "reachable": _reachable(steps),
        "previous": steps[place - 1] if place else None,
        "looks": msgspec.convert(hero.draft["looks"], Portrait),
        "preview": builder.preview(hero.draft),
        "preview_template": builder.preview_template,
    }
    template = "characters/builder/page.html" + ("#step" if is_htmx(request) else "")
    response = render(request, template, context, status=422 if form.errors else 200)
    if not request.headers.get("HX-Current-URL", "").endswith(request.path):
        response["HX-Push-Url"] = request.path
    return response


@require_POST
def surprise(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    building.surprise(hero)
    return _leave_builder(request, hero)


@require_POST
def finish(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    building.finish(hero)
    return _leave_builder(request, hero)


def _leave_builder(request: HttpRequest, hero: Hero) -> HttpResponse:
    """A hero made on the way to a table goes back to the invite."""
    then = (hero.draft or {}).get("then")
    return leave_for(request, then or hero_url(hero, "sheet"))


@require_POST
def edit(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    if hero.seat_key:
        return HttpResponseRedirect(hero_url(hero, "edit"), preserve_request=True)
    return begin_editing(request, hero, {})


def begin_editing(request: HttpRequest, hero: Hero, offered: Draft) -> HttpResponse:
    hero = building.reopen(hero, offered)
    assert hero.draft
    slugs = [each.slug for each in building.steps_of(hero.game, hero.draft)]
    wanted = request.POST.get("step")
    return redirect("build-step", hero.key, wanted if wanted in slugs else slugs[0])


@require_POST
def drop_edits(request: HttpRequest, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    building.drop_edits(hero)
    return leave_for(request, hero_url(hero, "sheet"))
