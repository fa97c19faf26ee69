"""Plays one roll at each table while the server is down, so that every screen has missed one."""

from django.db import transaction

from benchmarks.cast import Cast
from benchmarks.inside import acting, job


@transaction.atomic
def roll_unseen(order: list[Cast]) -> list[int]:
    return [acting.roll(cast.gm.key, cast.call, 0) for cast in order]


if __name__ == "__main__":
    job.run(roll_unseen)
