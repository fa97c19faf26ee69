"""Finding a table, opening one, and looking after it."""

from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.forms import HiddenInput
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import codes
from characters.cards.views import come_back
from characters.heroes import access as heroes
from characters.site import devices, hosts, limits, throttle
from characters.site.devices import device_of
from characters.site.http import Request
from contests.bookshelf.actions import play_at
from contests.bookshelf.records import find, stories_on
from contests.engine import access
from contests.engine.closed import closed_page, or_closed
from contests.engine.games import game_at
from contests.engine.play import Play
from contests.engine.replies import notice
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import GM, Reader
from contests.engine.write import View, gm_action, playing, seat_action
from contests.live.regions import RegionRenderer
from contests.lobby import actions as lobby
from contests.models import OwnAdventure, Seat, Table
from contests.tables import actions
from contests.tables.forms import CodeForm, HostForm, NotesForm, OpensATable


def for_hosts(view: View) -> View:
    """For a page that opens a table. Where a passphrase will do instead, `may_open` asks for it."""

    @wraps(view)
    def page(request: Request) -> HttpResponse:
        is_kept_out = settings.ONLY_THE_HOST_OPENS_TABLES and not settings.HOST_PASSPHRASE
        if is_kept_out and not hosts.is_host(request):
            return render(request, "contests/tables/host_only.html", status=403)
        return view(request)

    return page


def needs_passphrase(request: Request) -> bool:
    return bool(settings.HOST_PASSPHRASE) and not hosts.is_host(request)


def may_open(request: Request, form: OpensATable) -> bool:
    """Whether the form is valid, with the passphrase if this visitor needs it."""
    if needs_passphrase(request):
        form.ask_for_passphrase()
        if form.is_bound:
            throttle.check(request, limits.WRONG_CODES)
    if form.has_error("passphrase", "wrong"):
        throttle.count(request, limits.WRONG_CODES)
    return form.is_valid()


@for_hosts
def host(request: Request) -> HttpResponse:
    form = HostForm(request.POST if request.method == "POST" else None)
    # An adventure's page sends its GM here, to play it at a new table.
    device, wanted = device_of(request), request.GET.get("adventure")
    if book := find(device, wanted) if wanted else None:
        form.initial = {"game": book.adventure.game}
        form.fields["game"].disabled, form.fields["game"].widget = True, HiddenInput()
    if may_open(request, form):
        throttle.spend(request, limits.CREATIONS)
        game, name, zone = (form.cleaned_data[each] for each in ("game", "name", "time_zone"))
        table = actions.open_table(device, game, name, zone, form.cleaned_data["language"])
        if book and not book.problems:
            with playing(pk=table.pk) as play:
                play_at(play, book, device)
        return redirect("table", table.key)
    return render(request, "contests/tables/host.html", {"form": form, "book": book})


@or_closed("key")
def options(request: Request, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    form = game_at(table).options_form(table)
    if request.method == "POST":
        with playing(pk=table.pk, deleted_at=None) as play:
            form = play.game.options_form(play.table, request.POST)
            if form.is_valid():
                name, locked = form.cleaned_data["name"], form.cleaned_data["locked"]
                actions.set_options(play, name, locked, form.options(play.table.options))
                actions.set_language(play, form.cleaned_data["language"] or play.table.language)
                access.speak_at(play.table)
    if form.is_valid():
        messages.success(request, _("Saved."))
        return redirect("table-options", key)
    context = RegionRenderer(Tabletop(table)).context(GM) | {
        "form": form,
        "days": limits.TAKE_BACK_DAYS,
        "live": access.live_path("gm", key),
    }
    return render(request, "contests/tables/options.html", context)


@require_safe
def invite(request: Request, key: str) -> HttpResponse:
    """The invite's link depends on the address that the GM uses, so a push cannot bring it."""
    table = access.gm_table(device_of(request), key)
    return render(request, "contests/tables/invite.html#link", {"table": table})


@require_safe
def ways_back(request: Request, key: str) -> HttpResponse:
    """A browser's cookie works at one address only, so a new address needs everyone's card."""
    tabletop = Tabletop(access.gm_table(device_of(request), key))
    context = {"table": tabletop.table, "seats": tabletop.seated}
    return render(request, "contests/tables/ways_back.html", context)


@gm_action(while_paused=True)
def set_paused(request: Request, play: Play, paused: bool) -> None:
    actions.set_paused(play, paused)


@seat_action(while_paused=True, rate_limited=False)
def player_pause(request: Request, play: Play, seat: Seat) -> None:
    actions.set_paused(play, True)


@gm_action(while_paused=True)
def undo(request: Request, play: Play) -> HttpResponse | None:
    seen = codes.small_number(request.POST.get("seen", ""))
    undone = actions.undo(play, play.table.number if seen is None else seen)
    return notice(request, undone.wording(Reader(play.tabletop, GM)).sentence)


@gm_action(while_paused=True)
def notes(request: Request, play: Play) -> HttpResponse | None:
    answers = NotesForm(request.POST).answers()
    actions.set_notes(play, answers["notes"], answers["was"] if "was" in request.POST else None)
    if "X-Autosave" in request.headers:
        return JsonResponse({"notes": play.table.notes})
    return notice(request, _("Your notes are saved."))


@gm_action(while_paused=True)
def replace_invite(request: Request, play: Play) -> HttpResponse | None:
    lobby.replace_invite(play)
    return notice(request, _("There is a new invite. The old one does not work now."))


@gm_action(while_paused=True)
def replace_gm_link(request: Request, play: Play) -> HttpResponse | None:
    actions.replace_gm_link(play, device_of(request))
    return notice(request, _("There is a new GM link. Your other devices need it too."))


@gm_action(while_paused=True)
def replace_screen_link(request: Request, play: Play) -> HttpResponse | None:
    actions.replace_screen_link(play)
    return notice(request, _("There is a new link for the big screen."))


@gm_action(while_paused=True)
def delete(request: Request, play: Play) -> HttpResponse:
    actions.close_table(play)
    messages.success(request, _("Deleted. You can still bring the table back."))
    return redirect("home")


@require_POST
def bring_back(request: Request, key: str) -> HttpResponse:
    device = device_of(request)
    table = get_object_or_404(Table, key=key, keepers__device=device, keepers__is_gm=True)
    with playing(pk=table.pk) as play:
        actions.bring_back(play, device)
    return redirect("table", key)


@require_safe
def home(request: Request) -> HttpResponse:
    tables = Table.objects.filter(keepers__device=device_of(request), keepers__is_gm=True)
    context = {
        "heroes": heroes.held(request).filter(data__isnull=False)[:6],
        "tables": tables.order_by("-opened_on", "-pk"),
        "stories": [each for each in stories_on(device_of(request)) if each.is_under_way][:3],
    }
    return render(request, "contests/tables/home.html", context)


def type_code(request: Request, page: str) -> HttpResponse:
    """Any code works in either box, so a child cannot pick the wrong one."""
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return _follow(request, codes.read(form.cleaned_data["code"]))
        except Http404:
            if closed := closed_page(request, invite=codes.read(form.cleaned_data["code"])):
                return closed
            form.add_error("code", _why_unknown(form.cleaned_data["code"]))
    return render(request, f"contests/tables/{page}.html", {"form": form})


def _why_unknown(typed: str) -> str:
    if codes.has_unreadable_signs(typed):
        return _("We cannot read some of those signs. Switch your keyboard to English letters.")
    return _("We do not know that code. Check each letter, and try again.")


def _follow(request: Request, code: str) -> HttpResponse:
    match len(code):
        case codes.CARD_LENGTH:
            return come_back(request, heroes.hero_by_card(request, code))
        case codes.GM_LENGTH:
            return secret_link(request, code, is_gm=True)
        case codes.SCREEN_LENGTH:
            return secret_link(request, code, is_gm=False)
        case codes.HOST_LENGTH:
            return host_link(request, code)
    return redirect("invite", access.by_code(request, "invite", code).invite)


def secret_link(request: Request, code: str, is_gm: bool) -> HttpResponse:
    """A GET changes nothing and shows nothing of the table, because chat apps fetch links."""
    field = "gm_code" if is_gm else "screen_code"
    if closed := closed_page(request, **{field: codes.read(code)}):
        return closed
    table = access.by_code(request, field, code)
    if request.method != "POST":
        return render(request, "contests/tables/secret_link.html", {"is_gm": is_gm})
    actions.add_keeper(table, device_of(request), is_gm=is_gm)
    return redirect("table" if is_gm else "big-screen", table.key)


def host_link(request: Request, code: str) -> HttpResponse:
    hosts.check_code(request, code)
    if request.method != "POST":
        return render(request, "contests/tables/host_link.html")
    return hosts.make_host(request, redirect("home"))


def forget(request: Request) -> HttpResponse:
    device = device_of(request)
    if request.method != "POST":
        context = {
            "heroes": heroes.held(request).filter(data__isnull=False),
            "tables": access.hosted(device),
            "adventures": OwnAdventure.objects.filter(device=device, deleted_at=None),
            "has_stories": access.narrated(device).exists(),
        }
        return render(request, "contests/tables/forget.html", context)
    for pk in actions.forget_device(device):
        with playing(pk=pk) as play:
            actions.check_screens(play)
    devices.start_afresh(request)
    messages.success(request, _("This device has forgotten everything."))
    return redirect("home")
