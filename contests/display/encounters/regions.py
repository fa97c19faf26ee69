"""The regions of obstacles, fights and the clock."""

from contests import topics
from contests.display.encounters import board, choices, marching, running
from contests.display.region import Audience, Layout, Region
from contests.viewer import Role

_STATE = (topics.ENCOUNTER, topics.SHEETS, "clock")
_SEAT = topics.seat("{}")

FOES = Region("foes", "contests/encounters/board.html", Audience.EVERYONE, _STATE, board.board)
CHOICES = Region(
    "choices",
    "contests/encounters/choices.html",
    Audience.EACH,
    (*_STATE, _SEAT),
    choices.choices,
    is_optional=True,
)
BETWEEN = Region(
    "between",
    "contests/encounters/between.html",
    Audience.EACH,
    (*_STATE, _SEAT),
    choices.between,
    is_optional=True,
)
WATCHING = Region(
    "watching", "contests/encounters/watching.html", Audience.EVERYONE, _STATE, choices.watching
)
RUNNING = Region(
    "running", "contests/gm/encounters/running.html", Audience.SIDES, _STATE, running.running
)
CLOCK = Region("clock", "contests/gm/encounters/clock.html", Audience.SIDES, _STATE, marching.clock)

LAYOUTS = {
    Role.GM: Layout((FOES, RUNNING, CLOCK)),
    Role.PLAYER: Layout((FOES,), own=(CHOICES, BETWEEN)),
    Role.SCREEN: Layout((FOES, WATCHING)),
}
