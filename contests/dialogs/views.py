"""Serves every `Dialog`: showing it, previewing it and carrying it out."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from characters.site.devices import device_of
from characters.site.http import Request
from contests.adventures.actions import is_past_start, note_started, save_for_later
from contests.adventures.forms import OnceForm
from contests.adventures.telling import before_start
from contests.dialogs.forms import LATER, Dialog
from contests.engine import access
from contests.engine.play import Play, require_current
from contests.engine.replies import said_if_stale, show_dialog
from contests.engine.tabletop import Tabletop
from contests.engine.write import gm_action
from contests.seats.actions import mark_answered


def _form(request: Request, tabletop: Tabletop, slug: str) -> Dialog:
    if slug not in tabletop.game.dialogs:
        raise Http404
    data = request.POST if request.method == "POST" else None
    return tabletop.game.dialogs[slug](tabletop, request.GET, data)


def _show(request: Request, form: Dialog, slug: str) -> HttpResponse:
    table, only_later = form.tabletop.table, LATER in request.GET
    context = {"form": form, "table": table, "slug": slug, "only_later": only_later}
    return show_dialog(request, "contests/dialogs/form.html", context)


def dialog(request: Request, key: str, slug: str) -> HttpResponse:
    if request.method == "POST":
        return _perform(request, key, slug=slug)
    tabletop = Tabletop(access.gm_table(device_of(request), key))
    return _show(request, _form(request, tabletop, slug), slug)


@gm_action(while_paused=True)
def _perform(request: Request, play: Play, slug: str) -> HttpResponse | None:
    play.once(OnceForm(request.POST).answers()["once"])
    with said_if_stale():
        form = _form(request, play.tabletop, slug)
    if not form.is_valid():
        return _show(request, form, slug)
    if form.for_later:
        save_for_later(play, slug, form.typed_title(), form.worth_saving(), form.prepared)
    else:
        with said_if_stale():
            require_current(not (form.prepared and is_past_start(form.prepared)))
        if not form.while_paused:
            play.require_running()
        if form.accepts_idea_of:
            mark_answered(play, form.accepts_idea_of)
        if form.prepared:
            before_start(play, form.prepared)
        form.perform(play, form.answers())
        if form.prepared:
            note_started(play, form.prepared)
    return None if request.htmx else redirect("table", play.table.key)


@require_POST
def preview(request: Request, key: str, slug: str) -> HttpResponse:
    form = _form(request, Tabletop(access.gm_table(device_of(request), key)), slug)
    if not form.preview_template:
        raise Http404
    if not request.htmx:
        return _show(request, form, slug)
    return render(request, form.preview_template, {"preview": form.previewed()})
