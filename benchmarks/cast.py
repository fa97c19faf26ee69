"""What the seeding process tells a benchmark: the tables, and who holds each seat."""

from dataclasses import dataclass, field

PLAYERS = 6
SCREENS = PLAYERS + 1


@dataclass(frozen=True)
class Wanted:
    game: str = "distant"
    heroes: int = PLAYERS
    events: int = 0


@dataclass
class Person:
    # The key of the GM's table, or of a child's seat.
    key: str
    cookie: str
    hero_version: int = 0


@dataclass
class Cast:
    game: str
    gm: Person
    children: list[Person]
    # The event number that its screens have seen.
    number: int = 0
    # What "Call a roll" sends when the GM changes nothing.
    call: dict[str, str] = field(default_factory=dict)
