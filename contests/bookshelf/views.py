"""The shelf of adventures, and what can be done with each."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import codes
from characters.models import Game
from characters.rules import language
from characters.site import limits, throttle
from characters.site.devices import device_of
from characters.site.http import Request, redirect_whole_page
from contests.adventures.actions import is_under_way
from contests.adventures.records import adventure_at
from contests.bookshelf import actions, display, files, forms, records
from contests.bookshelf.records import Book
from contests.engine import access
from contests.engine.play import Play
from contests.engine.replies import ASK, ask_first
from contests.engine.write import gm_action
from contests.models import OwnAdventure
from contests.rules.adventures import drafts
from contests.rules.adventures.shape import Adventure


@require_safe
def shelf(request: Request) -> HttpResponse:
    """Opened from a desk, it shows that table's game, and each adventure can be played there."""
    device = device_of(request)
    table = next((t for t in access.hosted(device) if t.key == request.GET.get("table")), None)
    games = [table.game] if table else Game.values
    rows = records.within_reach(device).filter(game__in=games).order_by("-pk")
    actions.note_seen(rows)
    ours = [display.cover(each) for each in records.shipped()]
    context = {
        "table": table,
        "own": [display.cover(Book.of(row)) for row in rows if not row.deleted_at],
        "deleted": [row for row in rows if row.deleted_at],
        "campaigns": [
            (Game(game).label, [each for each in ours if each[0].adventure.game == game])
            for game in games
        ],
        "once": codes.new_key,
    }
    return render(request, "contests/bookshelf/shelf.html", context)


@require_safe
def read(request: Request, key: str) -> HttpResponse:
    device = device_of(request)
    book = records.find(device, key)
    tables = access.hosted(device).filter(game=book.adventure.game).order_by("-opened_on", "-pk")
    context = display.booklet(book) | {"tables": tables, "once": codes.new_key}
    return render(request, "contests/bookshelf/booklet.html", context)


@require_safe
def read_at_table(request: Request, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    context = display.booklet(Book(adventure_at(table))) | {"table": table}
    return render(request, "contests/bookshelf/booklet.html", context)


@gm_action(while_paused=True)
def play_here(request: Request, play: Play, book: str) -> HttpResponse:
    chosen = records.find(device_of(request), book)
    if ASK in request.GET and is_under_way(play.table):
        about = _("This table is in the middle of one. Your place in that will be forgotten.")
        return ask_first(request, play, _("Change adventure?"), about, _("Yes, play this one"))
    actions.play_at(play, chosen, device_of(request))
    return redirect_whole_page(request, reverse("table", args=[play.table.key]))


@require_safe
def save_copy(request: Request, key: str) -> HttpResponse:
    adventure = records.find(device_of(request), key).written_out
    response = HttpResponse(files.to_bytes(adventure), content_type="application/json")
    disposition = content_disposition_header(True, files.file_name(adventure))
    response["Content-Disposition"] = str(disposition)
    return response


def _shelve(request: Request, draft: Adventure, form: forms.ShelvingForm) -> OwnAdventure:
    return actions.shelve(device_of(request), draft, form.answers()["once"])


def write(request: Request) -> HttpResponse:
    """Its two buttons begin from one blank scene, or from a spin."""
    data = request.POST if request.method == "POST" else None
    form = forms.NewForm(data, initial={"game": request.GET.get("game", Game.values[0])})
    if not form.is_valid():
        context = {"form": form, "spins": "spin" in request.GET}
        return render(request, "contests/bookshelf/new.html", context)
    throttle.spend(request, limits.CREATIONS)
    game, title = form.cleaned_data["game"], form.cleaned_data["title"]
    if "spin" in request.POST:
        outline = drafts.as_draft(forms.spun(game, codes.new_key()))
        draft = replace(outline, key="", title=title or outline.title)
        return redirect("edit-adventure", _shelve(request, draft, form).key)
    first = drafts.new_scene("start")
    title = title or _("My adventure")
    draft = Adventure(title=title, game=game, language=language.base_code(), scenes=(first,))
    return redirect("edit-scene", _shelve(request, draft, form).key, first.id)


@require_POST
def copy(request: Request, key: str) -> HttpResponse:
    book = records.find(device_of(request), key)
    throttle.spend(request, limits.CREATIONS)
    draft = actions.as_copy(book.row.draft if book.row else drafts.as_draft(book.written_out))
    return redirect("edit-adventure", _shelve(request, draft, forms.ShelvingForm(request.POST)).key)


@require_POST
def delete(request: Request, key: str) -> HttpResponse:
    actions.delete(get_object_or_404(records.within_reach(device_of(request)), key=key))
    messages.success(request, _("Deleted. You can still bring the adventure back."))
    return redirect("adventures")


@require_POST
def bring_back(request: Request, key: str) -> HttpResponse:
    actions.bring_back(get_object_or_404(records.within_reach(device_of(request)), key=key))
    return redirect("adventures")


def load(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "contests/bookshelf/load.html", {"form": forms.LoadForm()})
    # Reading a file is the costly part, so a refused one counts too.
    throttle.spend(request, limits.CREATIONS)
    form = forms.LoadForm(request.POST, request.FILES)
    if not form.is_valid():
        return render(request, "contests/bookshelf/load.html", {"form": form}, status=422)
    adventure, notes = form.cleaned_data["file"]
    book, twin = Book(adventure), records.twin(device_of(request), adventure)
    if book.problems or (twin and twin.key != form.cleaned_data["once"]):
        anyway = forms.LoadAnywayForm.about(adventure)
        context = {"book": book, "twin": twin, "notes": notes, "form": anyway}
        status = 422 if book.problems else 200
        return render(request, "contests/bookshelf/load_anyway.html", context, status=status)
    row = _shelve(request, drafts.as_draft(adventure), form)
    messages.success(request, _("It is on your shelf. Read it through before you play it."))
    if notes:
        # A success message fades away, whereas an error stays until it is closed.
        messages.error(request, " ".join(notes))
    return redirect("read-adventure", row.key)


@require_POST
def load_anyway(request: Request) -> HttpResponse:
    throttle.spend(request, limits.CREATIONS)
    form = forms.LoadAnywayForm(request.POST)
    row = _shelve(request, drafts.as_draft(form.answers()["packed"]), form)
    return redirect("edit-adventure", row.key)
