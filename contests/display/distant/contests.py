"""Extended contests as tug-of-war tracks, and the regions that this game adds to a table."""

from dataclasses import dataclass

from contests import topics
from contests.display.distant import odds
from contests.display.region import Audience, Context, Layout, Region, View
from contests.models import Contest, Seat
from contests.rules.distant import extended
from contests.terms.distant import state_of, terms_of
from contests.viewer import Role


@dataclass(frozen=True)
class Track:
    """The heroes pull the knot left, to below 1. Places are percentages of the rope."""

    number: int
    shift: int
    standing: int
    losing_line: int
    knot: str
    ghost: str
    marks: list[tuple[int, str]]


@dataclass(frozen=True)
class Shown:
    pk: int
    title: str
    # Each seated hero with their place in the order.
    turns: list[tuple[int, Seat]]
    ending: extended.Ending | None
    hidden: bool
    track: Track | None
    prospect: odds.Prospect | None


def _track(state: extended.Contest) -> Track:
    def place(number: int) -> str:
        return f"{min(max(number / (state.losing_line + 1), 0), 1):.1%}"

    ends_at = state.ending and place(0 if state.ending.won else state.losing_line + 1)
    marks = [(each, place(each)) for each in range(5, state.losing_line + 1, extended.STRIDE)]
    knot, ghost = ends_at or place(state.standing), ends_at or place(state.number)
    return Track(state.number, state.shift, state.standing, state.losing_line, knot, ghost, marks)


def _shown(view: View, contest: Contest) -> Shown:
    state, terms, is_gm = state_of(contest), terms_of(contest), view.viewer.is_gm
    placed = ((place, view.scene.seats[pk]) for place, pk in enumerate(contest.order))
    turns = [(place, seat) for place, seat in placed if seat.is_seated]
    wants_odds = is_gm and turns and not state.ending
    return Shown(
        contest.pk,
        contest.title,
        turns,
        state.ending,
        terms.hidden,
        _track(state) if is_gm or not terms.hidden else None,
        odds.prospect([seat for _, seat in turns], terms, state) if wants_odds else None,
    )


def _contests(view: View) -> Context:
    return {"contests": [_shown(view, contest) for contest in view.scene.contests]}


CONTESTS = Region(
    "contests", "{game}/contests.html", Audience.SIDES, ("contest", topics.SHEETS), _contests
)
LAYOUTS = {role: Layout((CONTESTS,)) for role in (Role.GM, Role.PLAYER, Role.SCREEN)}
