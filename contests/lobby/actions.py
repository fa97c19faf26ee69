"""Who waits, who sits and who has gone. Undo takes none of this back."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.builder import actions as builder_actions
from characters.heroes import actions as hero_actions
from characters.models import Game, Hero
from characters.rules.refusal import Refused, require
from characters.site.sentences import isolated_plainly
from contests import limits
from contests.engine import access, topics
from contests.engine.events import LogEntry, plain_entry
from contests.engine.play import Play, require_current
from contests.engine.tabletop import open_roll
from contests.models import Seat, SeatStatus, Table, Undo, tables
from contests.rolls.actions import cancel_roll, close_roll, free_seat, keep_landed
from contests.seats import namesakes
from contests.seats.actions import builder_extras, give_back_proposal

JOINED = plain_entry("joined", gettext_lazy("%(hero)s joined the table"))
CAME_BACK = plain_entry("came-back", gettext_lazy("%(hero)s came back"))
LEFT = plain_entry("left", gettext_lazy("%(hero)s left the table"))


class OldInvite(Refused):
    """The invite has expired or been replaced, or never was one."""


def replace_invite(play: Play) -> None:
    play.store(play.table, invite=tables.new_invite(), invite_until=tables.invite_expiry())
    play.announce("invite")


def require_unbarred(table: Table, device: str) -> None:
    is_barred = access.is_barred(device, table)
    require(not is_barred, _("You cannot ask at this table just now. Talk to your GM."))


def require_welcoming(table: Table, device: str, needs_invite: bool = True) -> None:
    require_unbarred(table, device)
    if needs_invite and table.invite_expired:
        raise OldInvite(_("This invite is too old. Ask your GM for a new one."))
    require(not table.locked, _("This table is not taking new heroes. Ask your GM to unlock it."))


def ask_to_join(play: Play, hero: Hero, device: str) -> Seat:
    table, hero = play.table, hero_actions.locked(hero)
    seat = next((each for each in play.tabletop.seats.values() if each.owner_id == hero.pk), None)
    if seat and seat.status in access.HAS_A_PLACE:
        return seat
    hero.require_undamaged()
    require_welcoming(table, device, needs_invite=not seat or seat.status != SeatStatus.REMOVED)
    require(
        hero.game == table.game,
        _("%(name)s is a hero of %(theirs)s. This table plays %(ours)s. Make a new hero for it!")
        % {
            "name": isolated_plainly(hero.name),
            "theirs": Game(hero.game).label,
            "ours": Game(table.game).label,
        },
    )
    require(not hero.deleted_at, _("This hero was deleted. Bring them back first."))
    elsewhere = _("%s is at another table. Leave that one first.")
    require(not hero.seat_key, elsewhere % isolated_plainly(hero.name))
    require(len(play.tabletop.waiting) < limits.WAITING, _("The waiting room is full. Try soon."))
    seat = seat or _new_seat(play, hero)
    _set_status(play, seat, SeatStatus.WAITING)
    play.announce("ask")
    return seat


def _new_seat(play: Play, hero: Hero) -> Seat:
    seat = Seat.objects.create(table=play.table, owner=hero)
    play.tabletop.seats[seat.pk] = seat
    return seat


def _set_status(play: Play, seat: Seat, status: SeatStatus) -> None:
    play.store(seat, status=status)
    play.store(seat.hero, seat_key=seat.key if status in access.HAS_A_PLACE else "")
    play.touch(topics.ACCESS)


def let_in(play: Play, seat: Seat, seen: tuple[int | None, str] | None = None) -> None:
    """`seen` is the hero's version and name on the GM's screen. They have read every word of it."""
    require_current(seat.is_waiting)
    is_same = seen in (None, (seat.hero.version, seat.hero.name))
    require(is_same, _("This hero has just changed. Look again, then let them in."))
    play.store(seat, held_words=seat.refused_words)
    if not builder_actions.is_open(seat.hero):
        # What the invite offered the builder is dropped: the table itself says from now on.
        play.store(seat.hero, draft=None)
    _seat(play, seat, JOINED)


def _seat(play: Play, seat: Seat, entry: LogEntry) -> None:
    require(len(play.tabletop.seated) < limits.SEATS, _("A table has %d seats.") % limits.SEATS)
    namesakes.accept_name(play, seat)
    play.store(seat, absent=False)
    _set_status(play, seat, SeatStatus.SEATED)
    play.touch(topics.LOG)
    play.announce("join", entry, seat=seat)
    resume_play(play)


def turn_away(play: Play, seat: Seat) -> None:
    require_current(seat.is_waiting)
    _set_status(play, seat, SeatStatus.TURNED_AWAY)
    play.announce("turn-away")


def leave_table(play: Play, seat: Seat) -> None:
    require_current(seat.status in access.HAS_A_PLACE)
    _unseat(play, seat, SeatStatus.LEFT)


def remove_hero(play: Play, seat: Seat) -> None:
    require_current(seat.is_seated or seat.is_damaged)
    _unseat(play, seat, SeatStatus.REMOVED)


def mend_hero(play: Play, seat: Seat) -> None:
    require_current(seat.is_damaged)
    mended = hero_actions.mended(seat.hero)
    _free(play, seat)
    play.store(seat.hero, **mended)
    seat.hero.damage = frozenset()
    _move_on(play)
    play.touch(topics.LOG, topics.ACCESS)
    play.announce("mend")


def _free(play: Play, seat: Seat) -> None:
    """A damaged hero's roll has no effect: its sheet cannot pay, or play has moved on."""
    if seat.owner and seat.owner.damage and (roll := open_roll(seat)):
        (close_roll if roll.faces else cancel_roll)(play, roll)
    free_seat(play, seat)


def _unseat(play: Play, seat: Seat, status: SeatStatus) -> None:
    """The log reads the same for leaving and for being removed, to spare the child."""
    was_seated = seat.status == SeatStatus.SEATED
    _free(play, seat)
    _set_status(play, seat, status)
    give_back_proposal(play, seat)
    play.store(seat, proposal=None, idea=None, last_version=seat.hero.version)
    _move_on(play)
    play.touch(topics.LOG)
    play.announce("leave", LEFT if was_seated else None, seat=seat if seat.name else None)
    play.game.log_ending(play)
    # A seat that was never taken has no place in the log.
    if not seat.name:
        Seat.objects.filter(pk=play.tabletop.seats.pop(seat.pk).pk).delete()


def resume_play(play: Play) -> None:
    """Asks for any rolls that are due after a change that Undo leaves alone, like a hero joining.

    Undo takes those calls back along with the step before.
    """
    _move_on(play)
    play.game.log_ending(play)


def _move_on(play: Play) -> None:
    play.game.carry_on(play)
    if play.has_changes:
        play.record("part", undo=Undo.ALONG)


def let_back(play: Play, seat: Seat) -> None:
    """A hero who has changed since goes to the door, so that the GM sees the sheet again."""
    require_current(seat.status == SeatStatus.REMOVED and seat.owner)
    hero = seat.owner = hero_actions.locked(seat.hero)
    hero.require_undamaged()
    require(not hero.deleted_at, _("That hero has been deleted."))
    require(not hero.seat_key, _("That hero is at another table now."))
    play.store(seat, barred=False)
    if (hero.version, hero.name) == (seat.last_version, seat.accepted_name):
        _seat(play, seat, CAME_BACK)
    else:
        _set_status(play, seat, SeatStatus.WAITING)
        play.announce("ask")


def bar(play: Play, seat: Seat) -> None:
    """No device that holds this hero may ask again, with this hero or with any other."""
    require_current(seat.name and seat.status != SeatStatus.SEATED and not seat.barred)
    if seat.status == SeatStatus.WAITING:
        _set_status(play, seat, SeatStatus.REMOVED)
    play.store(seat, status=SeatStatus.REMOVED, barred=True)
    play.touch(topics.ACCESS)
    play.announce("bar")


def lift_bar(play: Play, seat: Seat) -> None:
    require_current(seat.barred)
    play.store(seat, barred=False)
    play.touch(topics.ACCESS)
    play.announce("bar")


def seat_ready_made(play: Play) -> Seat:
    extras = builder_extras(play.tabletop)
    seat = _new_seat(play, builder_actions.ready_made(play.table.game, extras))
    _seat(play, seat, JOINED)
    return seat


def release_heroes(play: Play) -> None:
    """A closing table lets its heroes go, and keeps their seats as they are in case it returns.

    Until then a seat's status says nothing of where its hero is, so nothing may play on.
    """
    keep_landed(play)
    for seat in (*play.tabletop.seated, *play.tabletop.waiting, *play.tabletop.damaged):
        play.store(seat.hero, seat_key="")
        if seat.is_seated:
            play.store(seat, last_version=seat.hero.version)


def return_heroes(play: Play) -> None:
    """Heroes who are free get their places back. One who has changed goes to the door first."""
    for seat in (*play.tabletop.seated, *play.tabletop.waiting, *play.tabletop.damaged):
        hero = seat.owner = hero_actions.locked(seat.hero)
        if hero.seat_key or hero.deleted_at:
            play.store(seat, status=SeatStatus.LEFT)
        elif seat.is_seated and hero.version == seat.last_version:
            _set_status(play, seat, SeatStatus.SEATED)
        else:
            _set_status(play, seat, SeatStatus.WAITING)
    for seat in play.tabletop.seats.values():
        if not seat.is_seated:
            _free(play, seat)
            play.store(seat, proposal=None, idea=None)
    resume_play(play)
