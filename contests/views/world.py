"""The pages where a GM makes a world of their own for A Distant Inheritance."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from characters import codes
from characters.devices import device_of
from characters.forms.base import Form
from characters.models import Game
from characters.rules.refusal import Refused
from contests import access
from contests.actions import world as worlds
from contests.forms.world import ArchetypeForm, ContentForm, InheritanceForm, OfferForm
from contests.models import Table
from contests.play import Play
from contests.terms.world import world_of
from contests.views.acting import gm_action
from contests.write import playing

_FORMS: dict[str, type[ContentForm]] = {"archetype": ArchetypeForm, "inheritance": InheritanceForm}


def _table(request: HttpRequest, key: str) -> Table:
    table = access.gm_table(device_of(request), key)
    if table.game != Game.DISTANT:
        raise Http404
    return table


def _saved(table: Table, form: Form, save: Callable[[Play], None]) -> bool:
    """A refusal goes on the form, which is shown again with all that was typed."""
    if not form.is_valid():
        return False
    try:
        with playing(pk=table.pk) as play:
            save(play)
    except Refused as refusal:
        form.add_error(None, str(refusal))
    return not form.errors


def offer(request: HttpRequest, key: str) -> HttpResponse:
    table = _table(request, key)
    world = world_of(table)
    form = OfferForm(world, request.POST if request.method == "POST" else None)

    def save(play: Play) -> None:
        worlds.leave_out(play, form.left_out("archetypes"), form.left_out("inheritances"))

    if _saved(table, form, save):
        messages.success(request, _("Saved."))
        return redirect("world", key)
    # A new one's key is in its address, so sending its form twice writes it once.
    context = {"table": table, "form": form, "world": world, "fresh": f"own-{codes.new_key()}"}
    status = 422 if form.errors else 200
    return render(request, "contests/gm/campaign/world.html", context, status=status)


def write(request: HttpRequest, key: str, kind: str, content: str) -> HttpResponse:
    table = _table(request, key)
    world = world_of(table)
    own = world.archetypes.own if kind == "archetype" else world.inheritances.own
    before = next((each for each in own if each.key == content), None)
    form = _FORMS[kind](before, request.POST if request.method == "POST" else None)
    if _saved(table, form, lambda play: worlds.write(play, form.content(content))):
        messages.success(request, _("%s is saved.") % form.cleaned_data["name"])
        return redirect("world", key)
    context = {"table": table, "form": form, "before": before}
    status = 422 if form.errors else 200
    return render(request, "contests/gm/campaign/write.html", context, status=status)


@gm_action(is_play=False)
def delete(request: HttpRequest, play: Play, content: str) -> HttpResponse:
    if play.table.game != Game.DISTANT:
        raise Http404
    worlds.delete(play, content)
    messages.success(request, _("Deleted. Heroes who have it keep it."))
    return redirect("world", play.table.key)
