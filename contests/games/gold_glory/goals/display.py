"""The goal board, the cheer for a goal that is done, and the Feast."""

from characters.rules.gold_glory.goals import feast_sizes
from characters.rules.gold_glory.numbers import FEAST_GOLD_PER_GLORY
from characters.site.sentences import named
from contests.engine import topics, visibility
from contests.engine.tabletop import Tabletop
from contests.games.gold_glory.encounters.records import ENCOUNTER
from contests.games.gold_glory.goals.records import goal_terms, open_goals
from contests.live.regions import Audience, Context, Layout, Layouts, Region, Viewpoint
from contests.models import Goal, Undo
from contests.models.goals import GoalState

_GOAL, _FEASTING = "goal", "feasting"
_NEWER_NEWS = ("throw", "encounter", "picture", "scene-picture", "evening-began", "evening-ended")


def _goals(view: Viewpoint) -> Context:
    """On a hero's screen, their friends' own goals are listed apart."""
    seats, own = view.tabletop.seats, view.about
    is_desk = view.viewer.is_gm and not own
    wishes, goals, others = [], [], []
    for goal in view.tabletop.cached(open_goals):
        owner, author = seats.get(goal.owner_id or 0), seats.get(goal.author_id or 0)
        pinned = {"goal": goal, "owner": owner, "author": author}
        if goal.state == GoalState.PROPOSED:
            if author and own in (None, author) and visibility.sees_unchecked(author, view.viewer):
                wishes.append(pinned)
        elif own and owner not in (None, own):
            others.append(pinned)
        else:
            goals.append(pinned)
    return {"wishes": wishes, "goals": goals, "others": others, "is_desk": is_desk}


def _cheer(view: Viewpoint) -> Context:
    """The latest goal to be paid, until the next dice land or the story moves on."""
    tabletop = view.tabletop
    if tabletop.table.stage is not None:
        return {}
    done = tabletop.table.goals.filter(state=GoalState.DONE)
    goal = done.order_by("-terms__paid_at").first()
    if goal is None or _is_old_news(tabletop, goal):
        return {}
    shared = [tabletop.seats[pk] for pk in goal_terms(goal).shared]
    everyone = len(shared) > 1 and shared == tabletop.seated
    return {
        "goal": goal,
        "names": [] if everyone else [named(visibility.name(seat)) for seat in shared],
    }


def _is_old_news(tabletop: Tabletop, goal: Goal) -> bool:
    """Foes clear the stage too, and that must not bring an old cheer back."""
    since = tabletop.table.events.filter(number__gt=goal_terms(goal).paid_at, kind__in=_NEWER_NEWS)
    return since.exclude(undo=Undo.UNDONE).exists()


def _feast(view: Viewpoint) -> Context:
    if not view.tabletop.table.feasting:
        return {}
    if not view.about:
        return {"hungry": [seat for seat in view.tabletop.here if feast_sizes(seat.hero.gold)]}
    sheet = view.seat.hero.gold
    latest = next(reversed(sheet.holdings.feasting.values()), None)
    return {
        "sheet": sheet,
        "sizes": feast_sizes(sheet),
        "short_by": FEAST_GOLD_PER_GLORY - sheet.gold,
        "has_feasted": latest and not sheet.has_feast,
    }


def goals_ahead(tabletop: Tabletop) -> list[tuple[Goal, str]]:
    """For the story so far: each goal on the board, with its hero's name if it has one."""
    return [
        (goal, tabletop.seats[goal.owner_id].name if goal.owner_id else "")
        for goal in open_goals(tabletop)
        if goal.state != GoalState.PROPOSED
    ]


_FEAST, _BOARD = "{game}/goals/feast.html", "{game}/goals/board.html"
_CHEER = Region(
    "cheer",
    "{game}/goals/cheer.html",
    Audience.EVERYONE,
    (_GOAL, topics.STAGE, ENCOUNTER, "picture"),
    _cheer,
    is_optional=True,
)
_WHOLE = Layout(
    (
        _CHEER,
        Region("feast", _FEAST, Audience.SIDES, (_FEASTING, topics.SHEETS), _feast),
        Region("goals", _BOARD, Audience.SIDES, (_GOAL,), _goals),
    )
)
_OWN = (
    Region("feast", _FEAST, Audience.EACH, (_FEASTING, topics.sheet("{}")), _feast),
    Region("goals", _BOARD, Audience.EACH, (_GOAL,), _goals),
)
LAYOUTS = Layouts(
    desk=_WHOLE,
    player=Layout((_CHEER,), own=_OWN),
    big_screen=_WHOLE,
    narrated=Layout((_CHEER,)),
    together=_WHOLE,
)
