"""Who waits, who sits and who has gone. None of this is undone by Undo."""

from django.utils.translation import gettext as _

from characters.actions import building, keeping
from characters.models import Game, Hero
from characters.rules.refusal import require
from contests import limits, topics
from contests.actions import rolls
from contests.actions.encounters import flow
from contests.actions.referees import referee
from contests.display.world import on_offer
from contests.models import Seat, SeatStatus, Table, Undo
from contests.play import Play, still


def require_fresh_invite(table: Table) -> None:
    require(not table.invite_expired, _("This invite is too old. Ask your GM for a new one."))


def require_welcoming(table: Table) -> None:
    require_fresh_invite(table)
    require(not table.locked, _("This table is not taking new heroes. Ask your GM to unlock it."))


def ask_to_join(play: Play, hero: Hero) -> Seat:
    table, hero = play.table, keeping.locked(hero)
    seat = next((each for each in play.scene.seats.values() if each.owner_id == hero.pk), None)
    if seat and seat.status in (SeatStatus.SEATED, SeatStatus.WAITING, SeatStatus.REMOVED):
        return seat
    require_welcoming(table)
    require(
        hero.game == table.game,
        _("%(name)s is a hero of %(theirs)s. This table plays %(ours)s. Make a new hero for it!")
        % {"name": hero.name, "theirs": Game(hero.game).label, "ours": Game(table.game).label},
    )
    require(not hero.deleted_at, _("This hero was deleted. Bring them back first."))
    require(not hero.seat_key, _("%s is at another table. Leave that one first.") % hero.name)
    require(len(play.scene.waiting) < limits.WAITING, _("The waiting room is full. Try soon."))
    seat = seat or _new_seat(play, hero)
    _set_status(play, seat, SeatStatus.WAITING)
    play.announce("ask")
    return seat


def _new_seat(play: Play, hero: Hero) -> Seat:
    seats = play.scene.seats
    seat = Seat.objects.create(table=play.table, owner=hero)
    seats[seat.pk] = seat
    return seat


def _set_status(play: Play, seat: Seat, status: SeatStatus) -> None:
    is_here = status in (SeatStatus.WAITING, SeatStatus.SEATED)
    play.store(seat, status=status)
    play.store(seat.hero, seat_key=seat.key if is_here else "")
    play.touch(topics.ACCESS)


def let_in(play: Play, seat: Seat, seen: str | None = None) -> None:
    """The GM has seen the whole sheet, so its words need no further check, unless once refused."""
    still(seat.is_waiting)
    is_same = seen in (None, f"{seat.hero.version} {seat.hero.name}")
    require(is_same, _("This hero has just changed. Look again, then let them in."))
    play.store(seat, name=seat.hero.name, held_words=seat.refused_words)
    if not building.is_open(seat.hero):
        # The table itself says what is on offer from now on.
        play.store(seat.hero, draft=None)
    _seat(play, seat, _("joined the table"))


def _seat(play: Play, seat: Seat, story: str) -> None:
    require(len(play.scene.seated) < limits.SEATS, _("A table has %d seats.") % limits.SEATS)
    _set_status(play, seat, SeatStatus.SEATED)
    play.touch(topics.LOG)
    play.announce("join", story, seat=seat)
    carry_on(play)


def turn_away(play: Play, seat: Seat) -> None:
    still(seat.is_waiting)
    _set_status(play, seat, SeatStatus.TURNED_AWAY)
    play.announce("turn-away")


def leave(play: Play, seat: Seat) -> None:
    still(seat.is_seated or seat.is_waiting)
    _unseat(play, seat, SeatStatus.LEFT)


def remove(play: Play, seat: Seat) -> None:
    still(seat.is_seated)
    _unseat(play, seat, SeatStatus.REMOVED)


def _unseat(play: Play, seat: Seat, status: SeatStatus) -> None:
    """The log reads the same for leaving and for being removed, to spare the child."""
    was_seated = seat.is_seated
    rolls.clear(play, seat)
    _set_status(play, seat, status)
    play.store(seat, proposal=None, idea=None, last_version=seat.hero.version)
    _move_on(play)
    play.touch(topics.LOG)
    play.announce(
        "leave", _("left the table") if was_seated else "", seat=seat if seat.name else None
    )
    flow.tell_ending(play)
    # A seat that was never taken has no place in the log.
    if not seat.name:
        Seat.objects.filter(pk=play.scene.seats.pop(seat.pk).pk).delete()


def carry_on(play: Play) -> None:
    """Moves play on after something that is no step of it. Undo takes that back along the way."""
    _move_on(play)
    flow.tell_ending(play)


def _move_on(play: Play) -> None:
    referee(play).carry_on(play)
    if play.has_changes:
        play.record("part", undo=Undo.ALONG)


def let_back(play: Play, seat: Seat) -> None:
    """A hero who has changed since goes to the door, so that the GM sees the sheet again."""
    still(seat.status == SeatStatus.REMOVED and seat.owner)
    hero = seat.owner = keeping.locked(seat.hero)
    require(not hero.deleted_at, _("That hero has been deleted."))
    require(not hero.seat_key, _("That hero is at another table now."))
    if (hero.version, hero.name) == (seat.last_version, seat.name):
        _seat(play, seat, _("came back"))
    else:
        _set_status(play, seat, SeatStatus.WAITING)
        play.announce("ask")


def seat_ready_made(play: Play) -> Seat:
    seat = _new_seat(play, building.ready_made(play.table.game, on_offer(play.table)))
    play.store(seat, name=seat.hero.name)
    _seat(play, seat, _("joined the table"))
    return seat
