"""The front door: the home page, typed codes, secret links, and forgetting a device."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from characters import access as heroes
from characters import codes, devices
from characters.devices import device_of
from characters.views.cards import come_back
from contests import access
from contests.actions import hosting
from contests.forms.table import CodeForm
from contests.models import Table
from contests.write import playing


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    tables = Table.objects.filter(keepers__device=device_of(request), keepers__is_gm=True)
    context = {
        "heroes": heroes.held(request).filter(data__isnull=False)[:6],
        "tables": tables.order_by("-opened_on", "-pk"),
    }
    return render(request, "contests/home.html", context)


def type_code(request: HttpRequest, template: str) -> HttpResponse:
    """Any code works in either box, so a child cannot pick the wrong one."""
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return _follow(request, codes.read(form.cleaned_data["code"]))
        except Http404:
            form.add_error("code", _("We do not know that code. Check each letter, and try again."))
    return render(request, template, {"form": form})


def _follow(request: HttpRequest, code: str) -> HttpResponse:
    match len(code):
        case codes.CARD_LENGTH:
            return come_back(request, heroes.hero_by_card(request, code))
        case codes.GM_LENGTH:
            return secret_link(request, code, is_gm=True)
        case codes.SCREEN_LENGTH:
            return secret_link(request, code, is_gm=False)
    return redirect("invite", access.by_code(request, "invite", code).invite)


def secret_link(request: HttpRequest, code: str, is_gm: bool) -> HttpResponse:
    """A GET changes nothing and shows nothing of the table, because chat apps fetch links."""
    table = access.by_code(request, "gm_code" if is_gm else "screen_code", code)
    if request.method != "POST":
        return render(request, "contests/secret_link.html", {"is_gm": is_gm})
    hosting.keep(table, device_of(request), is_gm=is_gm)
    return redirect("table" if is_gm else "big-screen", table.key)


def forget(request: HttpRequest) -> HttpResponse:
    device = device_of(request)
    if request.method != "POST":
        context = {
            "heroes": heroes.held(request).filter(data__isnull=False),
            "tables": access.hosted(device),
        }
        return render(request, "contests/forget.html", context)
    for pk in hosting.forget_device(device):
        with playing(pk=pk) as play:
            hosting.check_screens(play)
    devices.start_afresh(request)
    messages.success(request, _("This device has forgotten everything."))
    return redirect("home")
