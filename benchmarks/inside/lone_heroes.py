"""Makes a device with one hero, who is at no table, for each game that is named."""

import secrets

from django.db import transaction

from benchmarks.cast import Person
from benchmarks.inside import job
from characters.builder.actions import start, surprise
from characters.site import devices


@transaction.atomic
def lone_heroes(order: list[str]) -> list[Person]:
    return [lone_hero(game) for game in order]


def lone_hero(game: str) -> Person:
    cookie = secrets.token_urlsafe(32)
    return Person(surprise(start(devices.fingerprint(cookie), game, {})).key, cookie)


if __name__ == "__main__":
    job.run(lone_heroes)
