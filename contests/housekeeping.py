"""Really deletes what can no longer be taken back, and what the host lets expire."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from characters import limits
from characters.actions import keeping
from characters.models import Hero, Tally
from contests import access, topics
from contests.actions import hosting, seating
from contests.models import Table
from contests.write import playing


def sweep() -> None:
    for table in _tables_past_keeping():
        with playing(pk=table) as play:
            hosting.close(play)
        Table.objects.filter(pk=table).delete()
    for hero in list(keeping.past_keeping(settings.EXPIRE_AFTER_DAYS)):
        _erase(hero)
    Tally.objects.filter(ends_at__lte=timezone.now()).delete()


def _tables_past_keeping() -> list[int]:
    gone = Q(deleted_at__lt=timezone.now() - timedelta(days=limits.TAKE_BACK_DAYS))
    if settings.EXPIRE_AFTER_DAYS:
        gone |= Q(opened_on__lt=timezone.localdate() - timedelta(days=settings.EXPIRE_AFTER_DAYS))
    return list(Table.objects.filter(gone).values_list("pk", flat=True))


def _erase(hero: Hero) -> None:
    """The seats stay, with no name and no words, so that each table's log keeps its dice."""
    for table, key in list(hero.seats.values_list("table", "key")):
        with playing(pk=table) as play:
            seat = play.scene.seat(key)
            if seat.status in access.PRESENT:
                seating.leave(play, seat)
            seat.goals.all().delete()
            play.store(seat, owner=None, name="", held_words={})
            play.touch(topics.LOG, topics.ACCESS)
            play.announce("erase")
    hero.delete()
