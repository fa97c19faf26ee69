"""Extended contests as tug-of-war tracks, and the regions that this game adds to a table."""

from dataclasses import dataclass, replace
from typing import Self

from characters.site.sentences import named
from contests.engine import topics, visibility
from contests.engine.tabletop import Tabletop, Title
from contests.games.distant.contests.records import (
    TOPIC,
    contest_of,
    held_state,
    open_contests,
    shown_contests,
    teller_of,
    telling,
)
from contests.games.distant.rolls.display import Prospect, prospect
from contests.games.distant.rolls.records import terms_of
from contests.live.regions import Audience, Context, Layout, Layouts, Region, Viewpoint
from contests.models import Contest, Seat
from contests.rules.distant import extended
from contests.rules.pictures import Opponent, Picture


@dataclass(frozen=True)
class ShownContest:
    pk: int
    title: str
    # Each seated hero with their place in the order.
    turns: list[tuple[int, Seat]]
    ending: extended.Ending | None
    # Who tells the ending, as a sentence.
    telling: str
    # Whether it is being held open for someone's go.
    is_held: bool
    hidden: bool
    track: Context | None
    prospect: Prospect | None

    def without_secrets(self) -> Self:
        return replace(self, track=None if self.hidden else self.track, prospect=None)


def _track(state: extended.Contest) -> Context:
    """The heroes pull the knot left, to below 1. Places are percentages of the rope."""

    def place(number: int) -> str:
        return f"{min(max(number / (state.losing_line + 1), 0), 1):.1%}"

    ends_at = state.ending and place(0 if state.ending.won else state.losing_line + 1)
    return vars(state) | {
        "standing": state.standing,
        "knot": ends_at or place(state.standing),
        "ghost": ends_at or place(state.number),
        "marks": [(each, place(each)) for each in range(5, state.losing_line + 1, extended.STRIDE)],
    }


def _shown(view: Viewpoint, contest: Contest) -> ShownContest:
    state, terms = held_state(view.tabletop, contest), terms_of(contest)
    placed = ((place, view.tabletop.seats[pk]) for place, pk in enumerate(contest.order))
    turns = [(place, seat) for place, seat in placed if seat.is_here]
    wants_odds = visibility.sees_secrets(view.viewer) and turns and not state.ending
    odds = prospect([seat for _, seat in turns], terms, state, contest) if wants_odds else None
    title, track = Title.of(contest).shown(view.tabletop), _track(state)
    teller = teller_of(view.tabletop, contest)
    told = telling(state.ending, named(teller.name) if teller else "") if state.ending else ""
    whole = ShownContest(
        contest.pk, title, turns, state.ending, told, state.held_for > 0, terms.hidden, track, odds
    )
    return visibility.shown(whole, view.viewer)


def _contests(view: Viewpoint) -> Context:
    tabletop = view.tabletop
    contests = [_shown(view, contest) for contest in shown_contests(tabletop)]
    may_add = contests and view.viewer.is_gm
    free = [seat for seat in tabletop.here if not contest_of(tabletop, seat)] if may_add else []
    return {"contests": contests, "free": free, "in_picture": _in_picture(tabletop)}


def _in_picture(tabletop: Tabletop) -> Contest | None:
    """The picture has room for one rope."""
    return next(iter(open_contests(tabletop)), None)


def _rope(view: Viewpoint) -> Context:
    if not (contest := _in_picture(view.tabletop)):
        return {}
    is_secret = terms_of(contest).hidden and not visibility.sees_secrets(view.viewer)
    track = None if is_secret else _track(held_state(view.tabletop, contest))
    return {"contest": contest, "track": track}


def opponents(tabletop: Tabletop, picture: Picture) -> list[Opponent]:
    """The picture's cast take the other end of the rope. With no cast, it is tied to a boulder."""
    return [Opponent("boulder")] if _in_picture(tabletop) and not picture.cast else []


_CONTESTS = Region(
    "contests",
    "{game}/contests/track.html",
    Audience.SIDES,
    (TOPIC, topics.SHEETS, topics.CALLS),
    _contests,
)
_ROPE = Region(
    "rope", "{game}/contests/rope.html", Audience.SIDES, (TOPIC,), _rope, is_optional=True
)
_EVERY_SCREEN = Layout((_CONTESTS, _ROPE))
_STORYBOOK = Layout((_CONTESTS.without_secrets, _ROPE.without_secrets))
_RUNNING = replace(_CONTESTS, name="running", template="{game}/contests/running.html")
LAYOUTS = Layouts(
    desk=_EVERY_SCREEN,
    player=_EVERY_SCREEN,
    big_screen=_EVERY_SCREEN,
    narrated=_STORYBOOK,
    together=_STORYBOOK + Layout((_RUNNING,)),
)
