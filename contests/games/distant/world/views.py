"""The pages where a GM makes a world of their own for A Distant Inheritance."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from characters import codes
from characters.models import Game
from characters.rules.refusal import Refused
from characters.site.devices import device_of
from characters.site.forms import Form
from characters.site.http import Request
from contests.engine.access import gm_table, require_game
from contests.engine.play import Play
from contests.engine.write import gm_action, playing
from contests.games.distant.world import actions
from contests.games.distant.world.forms import ArchetypeForm, InheritanceForm, OfferForm
from contests.models import Table


def _table(request: Request, key: str) -> Table:
    table = gm_table(device_of(request), key)
    require_game(table, Game.DISTANT)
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


def offer(request: Request, key: str) -> HttpResponse:
    table = _table(request, key)
    world = actions.world_of(table)
    form = OfferForm(world, request.POST if request.method == "POST" else None)

    def save(play: Play) -> None:
        actions.leave_out(play, form.left_out("archetypes"), form.left_out("inheritances"))

    if _saved(table, form, save):
        messages.success(request, _("Saved."))
        return redirect("world", key)
    # A new one's key is in its address, so sending its form twice writes it once.
    context = {"table": table, "form": form, "world": world, "fresh": f"own-{codes.new_key()}"}
    status = 422 if form.errors else 200
    return render(request, "contests/games/distant/world/world.html", context, status=status)


def write(request: Request, key: str, kind: str, content: str) -> HttpResponse:
    table = _table(request, key)
    world = actions.world_of(table)
    own = world.archetypes.own if kind == "archetype" else world.inheritances.own
    form_class = ArchetypeForm if kind == "archetype" else InheritanceForm
    before = next((each for each in own if each.key == content), None)
    form = form_class(before, request.POST if request.method == "POST" else None)
    if _saved(table, form, lambda play: actions.write(play, form.content(content))):
        messages.success(request, _("%s is saved.") % form.cleaned_data["name"])
        return redirect("world", key)
    context = {"table": table, "form": form, "before": before}
    status = 422 if form.errors else 200
    return render(request, "contests/games/distant/world/write.html", context, status=status)


@gm_action(while_paused=True)
def delete(request: Request, play: Play, content: str) -> HttpResponse:
    require_game(play.table, Game.DISTANT)
    actions.delete(play, content)
    messages.success(request, _("Deleted. Heroes who have it keep it."))
    return redirect("world", play.table.key)
