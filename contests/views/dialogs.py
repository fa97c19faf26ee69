"""Serves every `Dialog`: showing it, previewing it and carrying it out."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.views.decorators.http import require_POST

from characters.devices import device_of
from characters.rules.words import SENTENCE_LIMIT
from characters.trouble import is_htmx
from contests import access
from contests.actions import preparing
from contests.forms.dialog import LATER, Dialog
from contests.forms.encounters.foes import FoesForm
from contests.forms.games import FORMS
from contests.play import Play
from contests.scene import Scene
from contests.terms.encounters import title_of
from contests.views.acting import gm_action


def show(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """Inside the page's dialog for htmx, and as a page for anyone else."""
    status = 422 if context.get("form") and context["form"].errors else 200
    context = context | {"body": template, "in_dialog": is_htmx(request)}
    return render(
        request, template if is_htmx(request) else "contests/dialog.html", context, status=status
    )


def _form(request: HttpRequest, scene: Scene, slug: str) -> Dialog:
    dialogs = FORMS[scene.table.game].dialogs
    if slug not in dialogs:
        raise Http404
    return dialogs[slug](scene, request.GET, request.POST if request.method == "POST" else None)


def _show(request: HttpRequest, form: Dialog, slug: str) -> HttpResponse:
    context = {"form": form, "table": form.scene.table, "slug": slug}
    context |= {"can_wait": slug in preparing.DIALOGS, "only_later": LATER in request.GET}
    return show(request, "contests/gm/dialog_form.html", context)


def dialog(request: HttpRequest, key: str, slug: str) -> HttpResponse:
    if request.method == "POST":
        return _perform(request, key, slug=slug)
    scene = Scene(access.gm_table(device_of(request), key))
    return _show(request, _form(request, scene, slug), slug)


@gm_action(is_play=False)
def _perform(request: HttpRequest, play: Play, slug: str) -> HttpResponse | None:
    form = _form(request, play.scene, slug)
    if not form.is_valid():
        return _show(request, form, slug)
    play.once(form.cleaned_data["once"])
    if form.for_later:
        preparing.save(play, slug, _title(form), form.worth_saving(), form.prepared)
    else:
        carry_out(play, form)
    return None if is_htmx(request) else redirect("table", play.table.key)


def _title(form: Dialog) -> str:
    """An obstacle has no title of its own, and is known by its foes."""
    if isinstance(form, FoesForm):
        return Truncator(title_of(form.foes(form.cleaned_data))).chars(SENTENCE_LIMIT)
    return str(form.cleaned_data.get("title", ""))


def carry_out(play: Play, form: Dialog) -> None:
    if form.is_play:
        play.require_running()
    form.perform(play, form.answers())
    if form.prepared:
        preparing.note_started(play, form.prepared)


@require_POST
def preview(request: HttpRequest, key: str, slug: str) -> HttpResponse:
    form = _form(request, Scene(access.gm_table(device_of(request), key)), slug)
    if not form.preview_template:
        raise Http404
    if not is_htmx(request):
        return _show(request, form, slug)
    return render(request, form.preview_template, {"preview": form.previewed()})
