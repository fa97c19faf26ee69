"""Who may reach a table: its GM, its big screen, a hero's holder, or a child at the door.

Anyone else is told "not found". Whoever is let in is answered in the table's language.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import translation

from characters import codes
from characters.sheets.display import find_page
from characters.site import throttle
from characters.site.devices import device_of
from characters.site.games import game_of
from characters.site.http import Request
from contests.engine import sql
from contests.engine.visibility import GM, ONLOOKER, STORYBOOK_PAGE, TABLE_PAGE, Role, Viewer
from contests.models import Knock, Seat, SeatStatus, Table, Teller

# A device, with the role and the seat or knock that let it watch the table.
Ticket = tuple[str, Role, int | None]
HAS_A_PLACE = (SeatStatus.SEATED, SeatStatus.WAITING)
_MAY_BE_LET_IN = (SeatStatus.WAITING, SeatStatus.REMOVED)
_BY_GM = "by=gm"


def speak_at(table: Table) -> Table:
    """For the rest of this request."""
    translation.activate(table.language)
    return table


def open_tables() -> QuerySet[Table]:
    return Table.objects.filter(deleted_at=None)


def tables_with_a_gm() -> QuerySet[Table]:
    return open_tables().exclude(teller=Teller.NARRATOR)


def hosted(device: str) -> QuerySet[Table]:
    return open_tables().filter(keepers__device=device, keepers__is_gm=True)


def gm_table(device: str, key: str) -> Table:
    return speak_at(get_object_or_404(hosted(device), key=key))


def screen_table(device: str, key: str) -> Table:
    kept = open_tables().filter(keepers__device=device).distinct()
    return speak_at(get_object_or_404(kept, key=key))


def narrated(device: str) -> QuerySet[Table]:
    """This device's stories with no GM."""
    return open_tables().filter(keepers__device=device, teller=Teller.NARRATOR)


def storybook_viewer(device: str, table: Table) -> Viewer:
    if table.is_narrated and narrated(device).filter(pk=table.pk).exists():
        return Viewer(Role.SCREEN, page=STORYBOOK_PAGE, device=device)
    if table.teller == Teller.TOGETHER and sql.hosts(device, table.pk):
        return Viewer(Role.GM, page=STORYBOOK_PAGE, device=device)
    raise Http404


def by_code(request: Request, field: str, code: str) -> Table:
    with throttle.guessing(request):
        return get_object_or_404(tables_with_a_gm(), **{field: codes.read(code)})


def closed_table(device: str, **which: str) -> Table | None:
    """A deleted table, if this device had a place at it or at its door."""
    table = Table.objects.filter(deleted_at__isnull=False, **which).first()
    if table and (
        table.keepers.filter(device=device).exists()
        or table.seats.filter(owner__holdings__device=device).exists()
        or table.knocks.filter(device=device).exists()
    ):
        return table
    return None


def comes_from_desk(request: Request) -> bool:
    """Whether the request was made on the desk, or on a hero's page that was opened from there.

    This proves nothing. It only picks between the two roles of a GM whose browser holds a hero.
    """
    page = request.headers.get("HX-Current-URL") or request.headers.get("Referer", "")
    says_so = "gm" in (request.GET.get("by"), request.headers.get("X-By"))
    return says_so or "/tables/" in page or _BY_GM in page.partition("?")[2]


def role_at(device: str, seat: Seat, as_gm: bool = False) -> Role:
    """A device that both holds the hero and hosts the table is a player, unless `as_gm`."""
    role = _role_at(device, seat, as_gm)
    if role != Role.WAITING:
        speak_at(seat.table)
    return role


def _role_at(device: str, seat: Seat, as_gm: bool) -> Role:
    def is_gm() -> bool:
        return seat.status in HAS_A_PLACE and sql.hosts(device, seat.table_id)

    if as_gm and is_gm():
        return Role.GM
    if sql.holds(device, seat.owner_id):
        return Role.PLAYER if seat.is_seated else Role.WAITING
    if is_gm():
        return Role.GM
    if narrated(device).filter(pk=seat.table_id).exists():
        return Role.PLAYER
    raise Http404


def role_of(request: Request, seat: Seat) -> Role:
    return role_at(device_of(request), seat, comes_from_desk(request))


def seat_and_role(device: str, key: str, as_gm: bool = False) -> tuple[Seat, Role]:
    seats = Seat.objects.filter(table__deleted_at=None).select_related("table", "owner")
    seat = get_object_or_404(seats, key=key)
    return seat, role_at(device, seat, as_gm)


def seat_of(request: Request, key: str) -> tuple[Seat, Role]:
    seat, role = seat_and_role(device_of(request), key, comes_from_desk(request))
    seat.hero.require_undamaged()
    return seat, role


def refuse_if_narrated(table: Table) -> None:
    """A story with no GM has no routes for pausing, leaving, sheets or cards."""
    if table.is_narrated:
        raise Http404


def stays_the_gms(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Marks the address of a hero's page that was opened from the desk of a GM who holds the hero.

    Whatever is tapped on the page then comes from the desk too.
    """

    @wraps(view)
    def page(request: Request, key: str, **route: Any) -> HttpResponse:
        if request.method == "GET" and "by" not in request.GET and comes_from_desk(request):
            seat, role = seat_of(request, key)
            if role == Role.GM and sql.holds(device_of(request), seat.owner_id):
                return redirect(f"{request.path}?{_BY_GM}")
        return view(request, key, **route)

    return page


def seat_viewer(device: str, seat: Seat, role: Role, page: str = TABLE_PAGE) -> Viewer:
    return Viewer(role, seat.pk, page, device if role == Role.PLAYER else "")


def is_barred(device: str, table: Table) -> bool:
    return table.seats.filter(barred=True, owner__holdings__device=device).exists()


def standing(device: str, seat: Seat) -> str:
    """A string that changes whenever the waiting page of this unseated hero should reload."""
    siblings = own_seats(device, seat.table).filter(status=SeatStatus.SEATED)
    parts = [seat.status, is_barred(device, seat.table), *siblings.values_list("pk", flat=True)]
    return "-".join(map(str, parts))


def own_seats(device: str, table: Table) -> QuerySet[Seat]:
    return table.seats.filter(owner__holdings__device=device, status__in=HAS_A_PLACE).order_by("pk")


def knock_of(device: str, key: str) -> Knock:
    knocks = Knock.objects.filter(table__deleted_at=None).select_related("table", "seat")
    return get_object_or_404(knocks, key=key, device=device)


def watcher(device: str, kind: str, key: str, page: str = TABLE_PAGE) -> tuple[Table, Viewer]:
    """Who a socket or a poll speaks for, from the parts of its `live_path`."""
    match kind:
        case "gm":
            return gm_table(device, key), GM
        case "storybook":
            table = screen_table(device, key)
            return table, storybook_viewer(device, table)
        case "screen":
            return screen_table(device, key), ONLOOKER
        case "knock" if not (asked := knock_of(device, key)).answered:
            return asked.table, Viewer(Role.KNOCKING, asked.pk)
        case "waiting":
            seat, role = seat_and_role(device, key)
            any_wait = page == TABLE_PAGE and seat.status in _MAY_BE_LET_IN
            if role == Role.WAITING and (any_wait or page == standing(device, seat)):
                return seat.table, Viewer(role, seat.pk)
        case "closed" if closed := closed_table(device, key=key):
            return closed, Viewer(Role.WAITING)
        case "seat" | "gm-seat":
            seat, role = seat_and_role(device, key, as_gm=kind == "gm-seat")
            is_page = page == TABLE_PAGE or find_page(game_of(seat.table.game), page)
            if role != Role.WAITING and is_page:
                return seat.table, seat_viewer(device, seat, role, page)
    raise Http404


def tickets(table: Table) -> frozenset[Ticket]:
    """Everyone for whom `watcher` would succeed, in three queries."""
    if table.deleted_at:
        return frozenset()
    seats = table.seats.filter(status__in=(*HAS_A_PLACE, *_MAY_BE_LET_IN))
    held = list(seats.values_list("owner__holdings__device", "status", "pk"))
    found: set[Ticket] = {
        (device, Role.PLAYER if status == SeatStatus.SEATED else Role.WAITING, pk)
        for device, status, pk in held
    }
    subjects = {None, *(pk for _, status, pk in held if status in HAS_A_PLACE)}
    for device, is_gm in table.keepers.values_list("device", "is_gm"):
        found.add((device, Role.SCREEN, None))
        found.update((device, Role.GM, subject) for subject in subjects if is_gm)
    unanswered = table.knocks.filter(answered=False).values_list("device", "pk")
    return frozenset(found | {(device, Role.KNOCKING, pk) for device, pk in unanswered})


def seated_hero(request: Request, key: str) -> tuple[Seat, Role]:
    seat, role = seat_of(request, key)
    if not seat.is_seated:
        raise Http404
    return seat, role


def require_own_hero(by_gm: bool) -> None:
    """Some things are for a hero's own player, and the GM may not do them in their place."""
    if by_gm:
        raise Http404


def require_game(table: Table, game: str) -> None:
    """A game's own routes do not exist at a table of another game."""
    if table.game != game:
        raise Http404


def live_path(kind: str, key: str, page: str = TABLE_PAGE) -> str:
    """The address of a screen's socket. Its polls add the last event number that it has."""
    return f"/live/{kind}/{key}/{page}/"
