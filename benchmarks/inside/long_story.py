"""Plays pictures and titled rolls until each table has so many events, and then dates them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from benchmarks.cast import Cast
from benchmarks.inside import acting, job
from contests.engine.write import playing
from contests.models import Event
from contests.rules.pictures import PLACES, Picture
from contests.stage.actions import show_picture


@transaction.atomic
def long_story(order: tuple[list[tuple[Cast, int]], int]) -> list[Cast]:
    """The order is each table with its number of events, and how many make a day."""
    tables, a_day = order
    for cast, events in tables:
        while cast.number < events:
            _play_a_scene(cast)
        for days, last in enumerate(range(cast.number, 0, -a_day)):
            that_day = Event.objects.filter(number__range=(last - a_day + 1, last))
            that_day.filter(table__key=cast.gm.key).update(at=timezone.now() - timedelta(days))
    return [cast for cast, _events in tables]


def _play_a_scene(cast: Cast) -> None:
    with playing(key=cast.gm.key) as play:
        show_picture(play, Picture(list(PLACES)[cast.number % len(PLACES)]))
    call = cast.call | {"title": f"Cross bridge {cast.number}"}
    for turn in range(len(cast.children)):
        cast.number = acting.roll(cast.gm.key, call, turn)


if __name__ == "__main__":
    job.run(long_story)
