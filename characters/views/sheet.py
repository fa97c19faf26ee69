from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from characters import access
from characters.actions import deeds, keeping
from characters.display import sheets
from characters.links import hero_url
from characters.rules.refusal import Refused
from characters.setting import ALONE
from characters.trouble import is_htmx
from characters.views.replies import back


@require_safe
def page(request: HttpRequest, key: str, slug: str = "sheet") -> HttpResponse:
    hero = access.hero(request, key)
    if hero.data is None:
        return redirect("build", key)
    context = sheets.page_context(hero, ALONE, slug)
    if hero.seat_key:
        return redirect(hero_url(hero, "page", slug))
    keeping.note_opened(hero)
    return render(request, "characters/sheet.html", context)


@require_POST
def deed(request: HttpRequest, key: str, slug: str) -> HttpResponse:
    hero = access.finished_hero(request, key)
    version = request.GET.get("version", "")
    if not is_htmx(request):
        messages.success(request, deeds.do_alone(hero, slug, version, request.POST).news)
        return back(request, hero_url(hero, "sheet"))
    try:
        done = deeds.do_alone(hero, slug, version, request.POST)
        notice, status = {"news": done.news, "thrown": done.thrown}, 200
    except Refused as refusal:
        notice, status = {"problem": str(refusal)}, 422
    hero.refresh_from_db()
    context = sheets.page_context(hero, ALONE, request.headers.get("X-Page", "sheet"))
    return render(request, "characters/sheet.html#answer", context | notice, status=status)
