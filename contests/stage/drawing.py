"""A picture, ready for templates/contests/stage/picture.html."""

from collections.abc import Sequence
from typing import NamedTuple

from django.templatetags.static import static
from django.urls import reverse

from characters.rules.our_words import ours
from contests.models import Seat
from contests.rules.pictures import CAST, Opponent, Picture, known_actor, known_place
from contests.stage.records import cast_of, described, things_in

# More than this would be a smudge. The spoken name still counts them all.
MOST_DRAWN = 12


class Drawing(NamedTuple):
    name: str
    place: str
    # The address and the classes of each who stands opposite the party.
    others: list[tuple[str, str]]
    things: list[str]
    heroes: Sequence[Seat]
    caption: str


def place_url(key: str, night: bool = False) -> str:
    return reverse("place", args=[known_place(key), "night" if night else "day"])


def actor_url(key: str) -> str:
    return static(f"art/cast/{known_actor(key)}.svg")


def drawing(
    picture: Picture, heroes: Sequence[Seat], opponents: Sequence[Opponent] = ()
) -> Drawing:
    """One of the cast who has become an opponent is not drawn twice."""
    opposing = {each.actor for each in opponents}
    others = [*opponents, *(each for each in cast_of(picture) if each.actor not in opposing)]
    return Drawing(
        described(picture, others, [seat.name for seat in heroes]),
        place_url(picture.place, picture.night),
        [(actor_url(each.actor), _classes(each)) for each in others[:MOST_DRAWN]],
        things_in(picture),
        heroes,
        ours(picture.caption, "story"),
    )


def _classes(other: Opponent) -> str:
    return f"is-{CAST[known_actor(other.actor)].size}{' is-out' * other.is_out}"
