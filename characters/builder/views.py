from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from characters.builder import actions, dressing
from characters.builder.forms import GameForm
from characters.builder.steps import Step, StepForm
from characters.drafts import Draft, basics
from characters.heroes import access
from characters.models import Hero
from characters.rules.refusal import why_refused
from characters.site import debuts, limits, throttle
from characters.site.devices import device_of
from characters.site.games import game_of
from characters.site.http import Request, redirect_whole_page
from characters.site.links import hero_url


def new(request: Request) -> HttpResponse:
    form = GameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return begin(request, form.cleaned_data["game"], {})
    return render(request, "characters/builder/new.html", {"form": form})


def begin(request: Request, game: str, extras: Draft) -> HttpResponse:
    throttle.spend(request, limits.CREATIONS)
    hero = actions.start(device_of(request), game, extras)
    return redirect("build", hero.key)


def resume(request: Request, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    if not (hero.draft and actions.is_open(hero)):
        return redirect(hero_url(hero, "sheet"))
    steps = actions.steps_of(hero.game, hero.draft)
    first_open = next((step for step in steps if not step.done), steps[0 if hero.data else -1])
    return redirect("build-step", key, first_open.slug)


def step(request: Request, key: str, slug: str) -> HttpResponse:
    hero = access.hero(request, key)
    if not (hero.draft and actions.is_open(hero)):
        return _too_late(request, hero, slug)
    asked = {each.slug: each for each in _reachable(hero)}
    if request.POST.get("do") == "drop":
        return drop_edits(request, key)
    if slug not in asked:
        return redirect("build", key)
    data = request.POST if request.method == "POST" else None
    form = asked[slug].form(hero.draft, asked[slug].about, data)
    if form.is_leaving and not form.has_unsent():
        return _leave_question(request, hero)
    if not form.is_valid():
        return _show(request, hero, asked[slug], form)
    hero = actions.answer(hero, form.answer())
    if form.is_leaving:
        return _leave_question(request, hero)
    if form.stays() or not actions.is_open(hero):
        return redirect("build-step", key, slug)
    return _onward(request, hero, slug)


def _too_late(request: Request, hero: Hero, slug: str) -> HttpResponse:
    """Another tab has closed the builder. Typed words are posted again, to a new edit."""
    doing = request.POST.get("do")
    if doing == "save":
        return HttpResponse(status=204)
    if doing == "keep" or (not doing and request.POST.keys() & {"go", "has_words"}):
        return _send_on(f"{hero_url(hero, 'edit')}?resend={slug}")
    return redirect_whole_page(request, hero_url(hero, "sheet"))


def _send_on(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, preserve_request=True)


def _leave_question(request: Request, hero: Hero) -> HttpResponse:
    """Every button of the builder sends the question's form, so that typed words go with it."""
    match request.POST.get("do"):
        case "save":
            return HttpResponse(status=204)
        case "surprise":
            return surprise(request, hero.key)
        case "keep":
            return _keep(request, hero)
    if actions.is_open(hero) and (wanted := request.POST.get("go")) in _slugs(hero):
        return redirect("build-step", hero.key, wanted)
    return redirect("build", hero.key)


def _reachable(hero: Hero) -> list[Step]:
    """An edit may jump about. A new hero reaches the answered steps, and the first that is not."""
    assert hero.draft
    steps = actions.steps_of(hero.game, hero.draft)
    if hero.data:
        return [each for each in steps if each.can_ask]
    last = next((place for place, each in enumerate(steps) if not each.done), len(steps))
    return steps[: last + 1]


def _slugs(hero: Hero) -> list[str]:
    assert hero.draft
    return [each.slug for each in actions.steps_of(hero.game, hero.draft)]


def _onward(request: Request, hero: Hero, slug: str) -> HttpResponse:
    slugs = _slugs(hero)
    if following := slugs[slugs.index(slug) + 1 :]:
        return redirect("build-step", hero.key, following[0])
    return _keep(request, hero)


def _keep(request: Request, hero: Hero) -> HttpResponse:
    return _send_on(hero_url(hero, "finish")) if hero.seat_key else finish(request, hero.key)


def _show(request: Request, hero: Hero, asked: Step, form: StepForm) -> HttpResponse:
    assert hero.draft
    game, steps = game_of(hero), actions.steps_of(hero.game, hero.draft)
    reachable = _reachable(hero)
    place = reachable.index(asked)
    context = {
        "hero": hero,
        "step": asked,
        "form": form,
        "steps": steps,
        "reachable": reachable,
        "previous": reachable[place - 1] if place else None,
        "asks_first": hero.edit_waits and "waiting" in request.GET and not form.is_bound,
        "unfinished": "unfinished" in request.GET and not asked.done,
        "figure": dressing.figure_in(hero.game, hero.draft),
        "preview": game.preview(hero.draft),
        "preview_template": game.preview_template,
    }
    template = "characters/builder/page.html" + ("#step" if request.htmx else "")
    response = render(request, template, context, status=422 if form.errors else 200)
    if not (request.htmx.current_url or "").endswith(request.path):
        response["HX-Push-Url"] = request.path
    return response


@require_POST
def surprise(request: Request, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    actions.surprise(hero)
    return _leave_builder(request, hero)


@require_POST
def finish(request: Request, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    if unready := back_to_edit(request, hero):
        return unready
    actions.finish(hero)
    return _leave_builder(request, hero)


def back_to_edit(request: Request, hero: Hero) -> HttpResponse | None:
    """Leads to what needs mending, if an edit cannot be kept as it is."""
    draft = hero.draft
    if not (hero.data and draft and actions.is_open(hero)):
        return None
    if left := [each.slug for each in actions.steps_of(hero.game, draft) if not each.done]:
        url = reverse("build-step", args=[hero.key, left[0]])
        return redirect_whole_page(request, f"{url}?unfinished")
    if reason := why_refused(lambda: actions.built(hero, draft)):
        messages.error(request, reason)
        return redirect_whole_page(request, reverse("build", args=[hero.key]))
    return None


def _leave_builder(request: Request, hero: Hero) -> HttpResponse:
    """`hero` is as it was before this request. One made on the way to a table goes back there."""
    if hero.data is None:
        debuts.announce(request, hero)
    return redirect_whole_page(request, basics(hero.draft).then or hero_url(hero, "sheet"))


@require_POST
def edit(request: Request, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    if hero.seat_key:
        return _send_on(hero_url(hero, "edit"))
    return begin_editing(request, hero, {})


def begin_editing(
    request: Request, hero: Hero, offered: Draft, asked: Draft | None = None
) -> HttpResponse:
    if "afresh" in request.POST:
        actions.drop_edits(hero)
    hero = actions.reopen(hero, offered, asked)
    slugs, resend = [each.slug for each in _reachable(hero)], request.GET.get("resend")
    wanted = resend or request.POST.get("step")
    url = reverse("build-step", args=[hero.key, wanted if wanted in slugs else slugs[0]])
    if resend in slugs:
        return _send_on(url)
    return redirect(f"{url}?waiting" if hero.edit_waits else url)


@require_POST
def drop_edits(request: Request, key: str) -> HttpResponse:
    hero = access.hero(request, key)
    actions.drop_edits(hero)
    return redirect_whole_page(request, hero_url(hero, "sheet"))
