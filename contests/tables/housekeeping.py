"""Erases what was deleted too long ago to bring back, and what the host lets expire.

Each row is checked again under its lock: another sweep may have taken it, or a child come back.
"""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import timezone

from characters.heroes import actions as hero_actions
from characters.models import Hero, Tally
from characters.site import limits
from contests import limits as table_limits
from contests.bookshelf import actions as bookshelf
from contests.engine import access, topics
from contests.engine.play import Play
from contests.engine.write import playing
from contests.lobby.actions import leave_table
from contests.models import Knock, Seat, SeatStatus, StandIn, Table, Teller
from contests.tables import actions


def sweep() -> None:
    for table in list(_expired_tables().values_list("pk", flat=True)):
        with suppress(Http404):
            _erase_table(table)
    for hero in list(_expired_heroes().values_list("pk", flat=True)):
        _erase_hero(hero)
    bookshelf.expired(settings.EXPIRE_AFTER_DAYS).delete()
    Tally.objects.filter(ends_at__lte=timezone.now()).delete()
    _forget_answers()
    _forget_hand_overs()
    # An unfinished hero has no card, so once its device is forgotten nobody can reach it.
    Hero.objects.filter(data__isnull=True, holdings=None).delete()


def _forget_answers() -> None:
    """A child at the door may still be reading the GM's answer, so it stays for the day."""
    quiet = Q(table__opened_on__lt=timezone.localdate())
    Knock.objects.filter(quiet, answered=True, handed_at=None).delete()
    # A seat with a hero and no name was never taken. An erased hero's seat stays, for the log.
    never_taken = Seat.objects.filter(quiet, name="", owner__isnull=False)
    never_taken.exclude(status__in=access.HAS_A_PLACE).delete()


def _forget_hand_overs() -> None:
    final = Knock.objects.filter(handed_at__lt=timezone.now() - table_limits.HAND_OVER_TAKE_BACK)
    for table in set(final.values_list("table", flat=True)):
        with suppress(Http404), playing(pk=table) as play:
            final.filter(table=table).delete()
            actions.check_screens(play)


def _expired_tables() -> QuerySet[Table]:
    gone = Q(deleted_at__lt=timezone.now() - timedelta(days=limits.TAKE_BACK_DAYS))
    # A story with no GM goes with its device, and with any of its heroes, whose words it has.
    gone |= Q(teller=Teller.NARRATOR, keepers=None)
    gone |= Q(pk__in=StandIn.objects.filter(hero__in=_expired_heroes()).values("seat__table"))
    if settings.EXPIRE_AFTER_DAYS:
        gone |= Q(opened_on__lt=timezone.localdate() - timedelta(days=settings.EXPIRE_AFTER_DAYS))
    return Table.objects.filter(gone)


def _expired_heroes() -> QuerySet[Hero]:
    return hero_actions.expired(settings.EXPIRE_AFTER_DAYS)


@transaction.atomic
def _erase_table(pk: int) -> None:
    with playing(pk=pk) as play:
        if not _expired_tables().filter(pk=pk).exists():
            return
        actions.close_table(play)
    _delete(play.table)


@transaction.atomic
def erase_story(table: Table) -> None:
    """For a story with no GM, which cannot be brought back."""
    with playing(pk=table.pk) as play:
        actions.close_table(play)
    _delete(table)


def _delete(table: Table) -> None:
    copies = list(table.seats.values_list("owner", flat=True)) if table.is_narrated else []
    Table.objects.filter(pk=table.pk).delete()
    Hero.objects.filter(pk__in=copies).delete()


def _erase_hero(pk: int) -> None:
    still_due = _expired_heroes().select_for_update().filter(pk=pk)
    for table, key in list(Seat.objects.filter(owner=pk).values_list("table", "key")):
        with suppress(Http404), playing(pk=table) as play:
            if still_due.first() and (seat := play.tabletop.seat(key)).owner_id == pk:
                _empty(play, seat)
    with transaction.atomic():
        if (hero := still_due.first()) and not hero.seats.exists():
            hero.delete()


def _empty(play: Play, seat: Seat) -> None:
    """The seat stays, with no name and no words, so that the table's log keeps its dice."""
    if seat.status in access.HAS_A_PLACE and play.table.deleted_at:
        # A closed table must not play on: its other heroes may be at other tables by now.
        play.store(seat, status=SeatStatus.LEFT, proposal=None, idea=None)
    elif seat.status in access.HAS_A_PLACE:
        leave_table(play, seat)
    seat.quotes.all().delete()
    play.game.erase_words(play, seat)
    play.store(seat, owner=None, name="", plain_name="", held_words={})
    play.touch(topics.LOG, topics.ACCESS)
    play.announce("erase")
