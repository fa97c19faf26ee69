from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from characters import codes
from characters.heroes import access
from characters.heroes import actions as hero_actions
from characters.models import Hero
from characters.rules.refusal import Refused, require
from characters.sheets import actions, display
from characters.sheets.values import ALONE, Circumstances, SheetOutcome
from characters.site.games import game_of
from characters.site.http import Request, redirect_back
from characters.site.links import hero_url


@require_safe
def page(request: Request, key: str, slug: str = "sheet") -> HttpResponse:
    hero = access.hero(request, key)
    if hero.data is None:
        return redirect("build", key)
    context = display.page_context(hero, ALONE, slug)
    if hero.seat_key:
        return redirect(hero_url(hero, "page", slug))
    hero_actions.note_opened(hero)
    return render(request, "characters/sheets/page.html", context)


@require_POST
def act(request: Request, key: str, slug: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    if not request.htmx:
        messages.success(request, _act_alone(request, hero, slug).news)
        return redirect_back(request, hero_url(hero, "sheet"))
    try:
        outcome = _act_alone(request, hero, slug)
        notice, status = {"news": outcome.news, "thrown": outcome.thrown}, 200
        shows = outcome.shows
    except Refused as refusal:
        notice, status, shows = {"problem": str(refusal)}, 422, ""
    hero.refresh_from_db()
    context = display.page_context(hero, ALONE, request.headers.get("X-Page", "sheet"))
    reply = render(request, "characters/sheets/page.html#answer", context | notice, status=status)
    if shows:
        reply["HX-Reswap"] = f"innerHTML show:#{shows}:top"
    return reply


def _act_alone(request: Request, hero: Hero, slug: str) -> SheetOutcome:
    hero_actions.require_unseated(hero)
    outcome = outcome_of(request, hero, ALONE, slug)
    actions.save_sheet(hero, outcome.sheet)
    actions.save_look(hero, outcome.look)
    return outcome


def outcome_of(
    request: Request, hero: Hero, circumstances: Circumstances, slug: str
) -> SheetOutcome:
    """Validates the posted sheet action and works out what it does. The caller saves it."""
    forms = game_of(hero).sheet_forms
    if slug not in forms:
        raise Http404
    form = forms[slug](hero, circumstances, request.POST)
    if circumstances.at_table:
        require(not form.alone_only, str(form.alone_only))
        require(circumstances.by_gm or not form.gm_only, str(form.gm_only))
    if form.changes_sheet:
        actions.require_version(hero, codes.small_number(request.GET.get("version", "")))
    return form.outcome(**form.answers())
