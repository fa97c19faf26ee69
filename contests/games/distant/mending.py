"""At the end of a scene or an evening, the GM is asked whether each open Complication is mended."""

from dataclasses import dataclass

import msgspec

from characters.models import plain
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop
from contests.games.distant.rolls.records import balance_at
from contests.live.regions import Audience, Context, Layout, Layouts, Region, Viewpoint

# A seat's id, and a place among its hero's Complications.
Which = tuple[int, int]


@dataclass(frozen=True)
class ToMend:
    """What this game keeps in `Table.clock`."""

    # Those that were open when the scene ended. One that is taken later waits for the next.
    to_mend: tuple[Which, ...] = ()


def _open(tabletop: Tabletop) -> tuple[Which, ...]:
    here = tabletop.here
    return tuple((s.pk, place) for s in here for place in s.hero.distant.open_complications())


def _asked(tabletop: Tabletop) -> list[Which]:
    to_mend = msgspec.convert(tabletop.table.clock, ToMend).to_mend
    return [each for each in _open(tabletop) if each in to_mend] if to_mend else []


def _ask(play: Play, about: tuple[Which, ...]) -> None:
    play.change(play.table, clock=plain(ToMend(about)))


def ask_about_all(play: Play) -> None:
    _ask(play, _open(play.tabletop))


def end_scene(play: Play) -> None:
    if balance_at(play.tabletop).asks_about_mending:
        ask_about_all(play)


def end_evening(play: Play) -> bool:
    """Returns whether there is anything to ask about."""
    about = _open(play.tabletop)
    if list(about) != _asked(play.tabletop):
        _ask(play, about)
        play.record("end-evening")
    return bool(about)


def leave_unmended(play: Play) -> None:
    require_current(_asked(play.tabletop))
    _ask(play, ())
    play.record("not-mended")


def _question(view: Viewpoint) -> Context:
    seats = view.tabletop.seats
    asked = [
        (seats[pk], place, seats[pk].hero.distant.complications[place])
        for pk, place in _asked(view.tabletop)
    ]
    return {"asked": asked} if asked else {}


_QUESTION = Region(
    "mending",
    "{game}/mending.html",
    Audience.SIDES,
    ("clock", topics.SHEETS),
    _question,
    is_optional=True,
)
LAYOUTS = Layouts(desk=Layout((_QUESTION,)), together=Layout((_QUESTION,)))
