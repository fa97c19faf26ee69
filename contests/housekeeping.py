"""Really deletes what can no longer be taken back, and what the host lets expire.

Each thing is judged again under its lock: another sweep may have taken it, or a child come back.
"""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import timezone

from characters import limits
from characters.actions import keeping
from characters.models import Hero, Tally
from contests import access, topics
from contests.actions import hosting, seating
from contests.models import Knock, Seat, SeatStatus, Table
from contests.play import Play
from contests.write import playing


def sweep() -> None:
    for table in list(_tables_past_keeping().values_list("pk", flat=True)):
        with suppress(Http404):
            _erase_table(table)
    for hero in list(_heroes_past_keeping().values_list("pk", flat=True)):
        _erase_hero(hero)
    Tally.objects.filter(ends_at__lte=timezone.now()).delete()
    Knock.objects.filter(answered=True).delete()
    Seat.objects.filter(status=SeatStatus.TURNED_AWAY, name="").delete()
    # An unfinished hero has no card, so once its device is forgotten nobody can reach it.
    Hero.objects.filter(data__isnull=True, holdings=None).delete()


def _tables_past_keeping() -> QuerySet[Table]:
    gone = Q(deleted_at__lt=timezone.now() - timedelta(days=limits.TAKE_BACK_DAYS))
    if settings.EXPIRE_AFTER_DAYS:
        gone |= Q(opened_on__lt=timezone.localdate() - timedelta(days=settings.EXPIRE_AFTER_DAYS))
    return Table.objects.filter(gone)


def _heroes_past_keeping() -> QuerySet[Hero]:
    return keeping.past_keeping(settings.EXPIRE_AFTER_DAYS)


@transaction.atomic
def _erase_table(pk: int) -> None:
    with playing(pk=pk) as play:
        if not _tables_past_keeping().filter(pk=pk).exists():
            return
        hosting.close(play)
    Table.objects.filter(pk=pk).delete()


def _erase_hero(pk: int) -> None:
    still_due = _heroes_past_keeping().select_for_update().filter(pk=pk)
    for table, key in list(Seat.objects.filter(owner=pk).values_list("table", "key")):
        with suppress(Http404), playing(pk=table) as play:
            if still_due.first() and (seat := play.scene.seat(key)).owner_id == pk:
                _empty(play, seat)
    with transaction.atomic():
        if (hero := still_due.first()) and not hero.seats.exists():
            hero.delete()


def _empty(play: Play, seat: Seat) -> None:
    """The seat stays, with no name and no words, so that the table's log keeps its dice."""
    if seat.status in access.PRESENT:
        seating.leave(play, seat)
    seat.goals.all().delete()
    play.store(seat, owner=None, name="", held_words={})
    play.touch(topics.LOG, topics.ACCESS)
    play.announce("erase")
