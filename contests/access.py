"""A table is reached only through a keeper, a seat or a knock. Anyone else is told "not found"."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from characters import codes, throttle
from characters.display.sheets import PAGES
from contests import statements
from contests.models import Keeper, Knock, Seat, SeatStatus, Table
from contests.viewer import GM, ONLOOKER, TABLE_PAGE, Role, Viewer

# A device, and the role and subject that it may watch with.
Ticket = tuple[str, Role, int | None]
PRESENT = (SeatStatus.SEATED, SeatStatus.WAITING)
_MAY_BE_LET_IN = (SeatStatus.WAITING, SeatStatus.REMOVED)


def open_tables() -> QuerySet[Table]:
    return Table.objects.filter(deleted_at=None)


def hosted(device: str) -> QuerySet[Table]:
    return open_tables().filter(keepers__device=device, keepers__is_gm=True)


def gm_table(device: str, key: str) -> Table:
    return get_object_or_404(hosted(device), key=key)


def require_gm(device: str, table: Table) -> None:
    if not statements.hosts(device, table.pk):
        raise Http404


def screen_table(device: str, key: str) -> Table:
    kept = Keeper.objects.filter(table=OuterRef("pk"), device=device)
    return get_object_or_404(open_tables().filter(Exists(kept)), key=key)


def by_code(request: HttpRequest, field: str, code: str) -> Table:
    with throttle.guessing(request):
        return get_object_or_404(open_tables(), **{field: codes.read(code)})


def role_at(device: str, seat: Seat) -> Role:
    """A device that both holds the hero and hosts the table is a player on the hero's pages."""
    if statements.holds(device, seat.owner_id):
        return Role.PLAYER if seat.is_seated else Role.WAITING
    if seat.status in PRESENT and statements.hosts(device, seat.table_id):
        return Role.GM
    raise Http404


def seat_and_role(device: str, key: str) -> tuple[Seat, Role]:
    seats = Seat.objects.filter(table__deleted_at=None).select_related("table", "owner")
    seat = get_object_or_404(seats, key=key)
    return seat, role_at(device, seat)


def own_seats(device: str, table: Table) -> QuerySet[Seat]:
    return table.seats.filter(owner__holdings__device=device, status__in=PRESENT).order_by("pk")


def knock(device: str, key: str) -> Knock:
    knocks = Knock.objects.filter(table__deleted_at=None).select_related("table", "seat")
    return get_object_or_404(knocks, key=key, device=device)


@dataclass(frozen=True)
class LiveAddress:
    """Which screen a socket or a poll speaks for."""

    device: str
    kind: str
    key: str
    page: str = TABLE_PAGE


def watcher(address: LiveAddress) -> tuple[Table, Viewer]:
    device, key = address.device, address.key
    match address.kind:
        case "gm":
            return gm_table(device, key), GM
        case "screen":
            return screen_table(device, key), ONLOOKER
        case "knock" if not (asked := knock(device, key)).answered:
            return asked.table, Viewer(Role.KNOCKING, asked.pk)
        case "waiting":
            seat, role = seat_and_role(device, key)
            if role == Role.WAITING and seat.status in _MAY_BE_LET_IN:
                return seat.table, Viewer(role, seat.pk)
        case "seat":
            seat, role = seat_and_role(device, key)
            pages = (TABLE_PAGE, *PAGES[seat.table.game])
            if role != Role.WAITING and address.page in pages:
                return seat.table, Viewer(role, seat.pk, address.page)
    raise Http404


def tickets(table: Table) -> frozenset[Ticket]:
    """Everyone for whom `watcher` would succeed, in three queries."""
    if table.deleted_at:
        return frozenset()
    seats = table.seats.filter(status__in=(*PRESENT, *_MAY_BE_LET_IN))
    held = list(seats.values_list("owner__holdings__device", "status", "pk"))
    found: set[Ticket] = {
        (device, Role.PLAYER if status == SeatStatus.SEATED else Role.WAITING, pk)
        for device, status, pk in held
    }
    subjects = {None, *(pk for _, status, pk in held if status in PRESENT)}
    for device, is_gm in table.keepers.values_list("device", "is_gm"):
        found.add((device, Role.SCREEN, None))
        found.update((device, Role.GM, subject) for subject in subjects if is_gm)
    unanswered = table.knocks.filter(answered=False).values_list("device", "pk")
    return frozenset(found | {(device, Role.KNOCKING, pk) for device, pk in unanswered})
