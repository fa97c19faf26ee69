"""The host's page: who can join, backups, and the host link."""

from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from characters.rules.refusal import Refused, require
from characters.site import hosts
from characters.site.devices import device_of
from characters.site.http import Request, redirect_back
from config import network
from config.backups import daily
from config.errors import FatalError
from config.folder import DataFolder
from config.hosting.forms import OwnAddressForm, WhoForm
from config.hosting.gate import Who, gate
from contests.engine import access


def _require_host(request: Request) -> None:
    if not hosts.is_host(request):
        raise Http404


def page(request: Request) -> HttpResponse:
    """`?table=KEY` names the table that the host came from, and will want to go back to."""
    _require_host(request)
    folder = DataFolder(settings.DATA_DIR)
    form = OwnAddressForm(request.POST if request.method == "POST" else None, folder.own_address)
    if form.is_valid():
        gate.choose(Who.HOMES, own_address=form.cleaned_data["own_address"])
        folder.note_own_address(form.cleaned_data["own_address"])
        return redirect(request.get_full_path())
    context = {
        "table": access.hosted(device_of(request)).filter(key=request.GET.get("table")).first(),
        "form": form,
        "port": gate.options and gate.options.port,
        "wifi_address": gate.wifi and gate.wifi.address,
        "wifi_addresses": network.home_addresses(),
        "can_back_up": daily.is_possible(),
        "last_backup": daily.last_made(folder),
        "backups": folder.backups,
        "kept": daily.KEPT,
        "code": hosts.code(),
    }
    return render(request, "config/hosting/page.html", context)


@require_POST
def choose(request: Request) -> HttpResponse:
    _require_host(request)
    gate.choose(**WhoForm(request.POST).answers())
    if request.htmx:
        return trigger_client_event(HttpResponse(status=204), "gate:changed")
    return redirect_back(request, "hosting")


@require_safe
def stamp(request: Request) -> HttpResponse:
    """static/js/gate.js asks for this, to learn that its page is out of date."""
    return HttpResponse(str(gate.stamp), "text/plain")


@require_POST
def download_backup(request: Request) -> FileResponse:
    _require_host(request)
    require(daily.is_possible(), _("The heroes are in PostgreSQL. Back it up with pg_dump."))
    try:
        file = daily.make(DataFolder(settings.DATA_DIR))
    except FatalError as error:
        raise Refused(_("The backup could not be made. %s") % error) from None
    name = file.name.replace("daily", "hearthroll")
    return FileResponse(file.open("rb"), as_attachment=True, filename=name)


@require_POST
def replace_host_link(request: Request) -> HttpResponse:
    _require_host(request)
    try:
        DataFolder(settings.DATA_DIR).replace_host_code()
    except OSError as error:
        raise Refused(_("The new link could not be saved (%s).") % error.strerror) from None
    messages.success(request, _("There is a new host link. Only this browser is the host's now."))
    return hosts.make_host(request, redirect_back(request, "hosting"))
