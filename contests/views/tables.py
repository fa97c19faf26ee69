"""The GM opens a table and looks after it."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from characters import codes, limits, throttle
from characters.devices import device_of
from contests import access
from contests.actions import hosting
from contests.actions import undo as undoing
from contests.forms.games import FORMS
from contests.forms.table import HostForm, NotesForm
from contests.models import Table
from contests.play import Play
from contests.views.acting import gm_action, notice
from contests.write import playing


def host(request: HttpRequest) -> HttpResponse:
    form = HostForm(request.POST if request.method == "POST" else None)
    if form.is_bound and settings.HOST_PASSPHRASE:
        throttle.check(request, limits.WRONG_CODES)
    if form.is_valid():
        throttle.spend(request, limits.CREATIONS)
        game, name, zone = (form.cleaned_data[each] for each in ("game", "name", "time_zone"))
        return redirect("table", hosting.open_table(device_of(request), game, name, zone).key)
    if form.has_error("passphrase", "wrong"):
        throttle.count(request, limits.WRONG_CODES)
    return render(request, "contests/gm/host.html", {"form": form})


def options(request: HttpRequest, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    form = FORMS[table.game].options(table, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with playing(pk=table.pk) as play:
            hosting.set_options(play, **form.options())
        messages.success(request, _("Saved."))
        return redirect("table-options", key)
    context = {"table": table, "form": form, "days": limits.TAKE_BACK_DAYS}
    return render(request, "contests/gm/options.html", context)


@gm_action(is_play=False)
def pause(request: HttpRequest, play: Play) -> None:
    hosting.pause(play)


@gm_action(is_play=False)
def resume(request: HttpRequest, play: Play) -> None:
    hosting.resume(play)


@gm_action(is_play=False)
def undo(request: HttpRequest, play: Play) -> HttpResponse | None:
    seen = codes.small_number(request.POST.get("seen", ""))
    return notice(request, undoing.undo(play, play.table.number if seen is None else seen))


@gm_action(is_play=False)
def notes(request: HttpRequest, play: Play) -> HttpResponse | None:
    hosting.set_notes(play, NotesForm(request.POST).answers()["notes"])
    return notice(request, _("Your notes are saved."))


@gm_action(is_play=False)
def replace_invite(request: HttpRequest, play: Play) -> HttpResponse | None:
    hosting.replace_invite(play)
    return notice(request, _("There is a new invite. The old one does not work now."))


@gm_action(is_play=False)
def replace_gm_link(request: HttpRequest, play: Play) -> HttpResponse | None:
    hosting.replace_gm_link(play, device_of(request))
    return notice(request, _("There is a new GM link. Your other devices need it too."))


@gm_action(is_play=False)
def replace_screen_link(request: HttpRequest, play: Play) -> HttpResponse | None:
    hosting.replace_screen_link(play)
    return notice(request, _("There is a new link for the big screen."))


@gm_action(is_play=False)
def delete(request: HttpRequest, play: Play) -> HttpResponse:
    hosting.close(play)
    messages.success(request, _("Deleted. You can still bring the table back."))
    return redirect("home")


@require_POST
def bring_back(request: HttpRequest, key: str) -> HttpResponse:
    device = device_of(request)
    table = get_object_or_404(Table, key=key, keepers__device=device, keepers__is_gm=True)
    with playing(pk=table.pk) as play:
        hosting.bring_back(play, device)
    return redirect("table", key)
