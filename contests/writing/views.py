"""The editor: an adventure's outline, one of its scenes, and the taps that arrange them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from characters import codes
from characters.site.devices import device_of
from characters.site.http import Request
from contests.bookshelf.display import booklet
from contests.bookshelf.records import Book, own_row, within_reach
from contests.engine.access import hosted
from contests.live.regions import Context
from contests.models import OwnAdventure
from contests.rules.adventures.shape import Scene
from contests.writing import actions, display
from contests.writing.forms import ArrangingForm, CoverForm, SceneForm
from contests.writing.records import deleted_scenes


@contextmanager
def _editing(request: Request, key: str) -> Iterator[OwnAdventure]:
    """One that another tab has just deleted still takes what is typed. It can be brought back."""
    with transaction.atomic():
        yield get_object_or_404(within_reach(device_of(request)).select_for_update(), key=key)


def _scene(row: OwnAdventure, id: str) -> Scene:
    if (scene := actions.find_scene(row, id)) is None:
        raise Http404
    return scene


def _outline(request: Request, row: OwnAdventure) -> Context:
    context = {"deleted": deleted_scenes(row), "new_id": actions.new_id, "once": codes.new_key}
    tables = hosted(device_of(request)).filter(game=row.game).order_by("-opened_on", "-pk")
    return booklet(Book.of(row)) | context | {"tables": tables}


@never_cache
def outline(request: Request, key: str) -> HttpResponse:
    if request.method != "POST":
        row = own_row(device_of(request), key)
        form = CoverForm(row.draft)
    else:
        with _editing(request, key) as row:
            form = CoverForm(row.draft, request.POST)
            actions.set_cover(row, form.to_store())
        if request.htmx:
            return render(
                request, "contests/writing/saving.html#saved", {"form": form, "is_reply": True}
            )
        if not form.errors:
            return redirect("edit-adventure", key)
    return render(request, "contests/writing/outline.html", _outline(request, row) | {"form": form})


@never_cache
def scene(request: Request, key: str, id: str) -> HttpResponse:
    if request.method != "POST":
        row = own_row(device_of(request), key)
        form = SceneForm(row.draft, _scene(row, id))
        return render(request, "contests/writing/scene.html", _around(request, row, form))
    with _editing(request, key) as row:
        form = SceneForm(row.draft, _scene(row, id), request.POST)
        actions.set_scene(row, id, form.to_store(), form.branches_asked_for())
        if not (request.htmx or form.errors):
            return _go_on(request, row, id)
    context = _around(request, row, form)
    if not request.htmx:
        return render(request, "contests/writing/scene.html", context, status=422)
    if form.cleaned_data.get("kind", form.kind) != form.kind:
        # Another kind of step has other fields.
        context["step_form"] = SceneForm(row.draft, _scene(row, id))
        form.redrawn = context["step_form"].values_of_step()
    return render(request, "contests/writing/reply.html", context | {"is_reply": True})


def _around(request: Request, row: OwnAdventure, form: SceneForm) -> Context:
    book, id = Book.of(row), form.scene.id
    context = {"book": book, "adventure": book.adventure, "form": form, "id": id}
    return context | display.preview(book, id, device_of(request)) | {"new_id": actions.new_id}


def _go_on(request: Request, row: OwnAdventure, id: str) -> HttpResponse:
    """Every button of the scene's page sends its form, so that the last letters are saved."""
    then, scene = request.POST.get("then", ""), row.draft.scene(id)
    if scene and (new := ArrangingForm(request.POST).answers()["new"]):
        actions.add(row, scene, new)
        return redirect("edit-scene", row.key, new)
    if then == "bring-back":
        actions.bring_back(row, id)
    if then == "outline":
        return redirect("edit-adventure", row.key)
    to = request.POST.get("open", "")
    return redirect("edit-scene", row.key, to if row.draft.scene(to) else id)


@require_POST
def arrange(request: Request, key: str, id: str, act: str) -> HttpResponse:
    """A tap on a scene that has been deleted meanwhile changes nothing, and shows how it is now."""
    answers = ArrangingForm(request.POST).answers()
    new = answers["new"] or actions.new_id()
    with _editing(request, key) as row:
        match act, row.draft.scene(id):
            case "bring-back", _:
                actions.bring_back(row, id)
            case "add", Scene() as scene:
                actions.add(row, scene, new)
                return redirect("edit-scene", key, new)
            case "copy", Scene() as scene:
                actions.copy(row, scene, new)
            case "move", Scene() as scene:
                actions.move(row, scene, answers["to"] or 0)
            case "delete", Scene() as scene:
                actions.delete(row, scene)
    if request.htmx:
        return render(request, "contests/writing/outline.html#scenes", _outline(request, row))
    return redirect("edit-adventure", key)
