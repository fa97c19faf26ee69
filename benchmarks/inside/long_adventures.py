"""Puts an adventure of each length on the shelf of a device of its own."""

import secrets

from benchmarks.cast import Person
from benchmarks.inside import job
from characters.models import Game
from characters.site import devices
from contests.bookshelf.actions import shelve
from contests.bookshelf.records import Book
from contests.rules.adventures.drafts import as_draft
from contests.rules.adventures.shape import Adventure, Kind, Outcome, Scene, Step, When
from contests.rules.pictures import Picture

WORDS = "The bridge creaks and sways. Something shines on the other side. " * 4


def long_adventures(order: list[int]) -> list[Person]:
    return [_shelved(scenes) for scenes in order]


def _shelved(count: int) -> Person:
    cookie, scenes = secrets.token_urlsafe(32), tuple(_scene(n, count) for n in range(count))
    draft = as_draft(Adventure(title="The Long Way", game=Game.DISTANT, scenes=scenes))
    row = shelve(devices.fingerprint(cookie), draft, "")
    assert not (problems := Book.of(row).problems), problems
    return Person(row.key, cookie)


def _scene(place: int, count: int) -> Scene:
    """A roll may find a key, and the choice after it has a short cut that needs that key."""

    def ahead(steps: int) -> str | None:
        return f"s{place + steps}" if place + steps < count else None

    if place % 2:
        step = Step(Kind.CHOICE)
        good = Outcome(When.CARD, "Unlock the door", needs=f"Key {place - 1}", next=ahead(3))
        plain = Outcome(When.CARD, "Walk on", next=ahead(1))
    else:
        step = Step(Kind.ROLL)
        good = Outcome(When.SUCCESS, words=WORDS, found=f"Key {place}", next=ahead(1))
        plain = Outcome(When.MISS, words=WORDS, next=ahead(1))
    title, picture = f"Bridge {place}", Picture("meadow")
    return Scene(f"s{place}", title, picture, WORDS, step=step, outcomes=(good, plain))


if __name__ == "__main__":
    job.run(long_adventures)
