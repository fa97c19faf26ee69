"""Makes devices that each have one hero, and so many deleted ones."""

from django.db import transaction

from benchmarks.cast import Person
from benchmarks.inside import job
from benchmarks.inside.lone_heroes import lone_hero
from characters.builder.actions import start, surprise
from characters.heroes.actions import delete
from characters.models import Game
from characters.site import devices


@transaction.atomic
def deleted_heroes(order: list[int]) -> list[Person]:
    people = [lone_hero(Game.DISTANT) for _ in order]
    for person, count in zip(people, order, strict=True):
        for place in range(count):
            game = Game.values[place % len(Game)]
            delete(surprise(start(devices.fingerprint(person.cookie), game, {})))
    return people


if __name__ == "__main__":
    job.run(deleted_heroes)
