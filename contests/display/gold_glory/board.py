"""The goal board, the cheer for a goal that is done, and the Feast."""

from dataclasses import dataclass

from characters.rules.gold_glory.goals import feast_sizes
from characters.rules.gold_glory.numbers import FEAST_GOLD_PER_GLORY
from contests import topics
from contests.display import secrets
from contests.display.region import Audience, Context, Layout, Region, View
from contests.models import Goal, Seat, Undo
from contests.models.goals import GoalState
from contests.scene import Scene
from contests.terms.goals import open_goals
from contests.viewer import Role

_GOAL, _FEASTING = "goal", "feasting"
_NEWER_NEWS = ("throw", "encounter")


@dataclass(frozen=True)
class Pinned:
    goal: Goal
    owner: Seat | None
    author: Seat | None


def _goals(view: View) -> Context:
    """A proposal is seen by its child and the GM, and by nobody else."""
    seats, own = view.scene.seats, view.about
    is_desk = view.viewer.is_gm and not own
    wishes, goals, others = [], [], []
    for goal in view.scene.kept(open_goals):
        pinned = Pinned(goal, seats.get(goal.owner_id or 0), seats.get(goal.author_id or 0))
        if goal.state == GoalState.PROPOSED:
            wishes += [pinned] if is_desk or (own and pinned.author == own) else []
        elif own and pinned.owner not in (None, own):
            others.append(pinned)
        else:
            goals.append(pinned)
    return {"wishes": wishes, "goals": goals, "others": others, "is_desk": is_desk}


def _cheer(view: View) -> Context:
    """The latest goal to be paid, until the next dice land or foes appear."""
    scene = view.scene
    if scene.table.stage is not None:
        return {}
    done = scene.table.goals.filter(state=GoalState.DONE)
    goal = done.order_by("-terms__paid_at").first()
    if goal is None or _is_old_news(scene, goal):
        return {}
    shared = [scene.seats[pk] for pk in goal.terms["shared"]]
    everyone = len(shared) > 1 and shared == scene.seated
    return {"goal": goal, "names": [] if everyone else [secrets.name(seat) for seat in shared]}


def _is_old_news(scene: Scene, goal: Goal) -> bool:
    """Foes clear the stage too, and that must not bring an old cheer back."""
    since = scene.table.events.filter(number__gt=goal.terms["paid_at"], kind__in=_NEWER_NEWS)
    return since.exclude(undo=Undo.UNDONE).exists()


def _feast(view: View) -> Context:
    if not view.scene.table.feasting:
        return {}
    if not view.about:
        return {"hungry": [seat for seat in view.scene.seated if feast_sizes(seat.hero.gold)]}
    sheet = view.seat.hero.gold
    latest = next(reversed(sheet.holdings.feasting.values()), None)
    return {
        "sheet": sheet,
        "sizes": feast_sizes(sheet),
        "short_by": FEAST_GOLD_PER_GLORY - sheet.gold,
        "has_feasted": latest and not sheet.has_feast,
    }


_CHEER = Region(
    "cheer",
    "{game}/cheer.html",
    Audience.EVERYONE,
    (_GOAL, topics.STAGE, topics.ENCOUNTER),
    _cheer,
    is_optional=True,
)
_WHOLE = Layout(
    (
        _CHEER,
        Region("feast", "{game}/feast.html", Audience.SIDES, (_FEASTING, topics.SHEETS), _feast),
        Region("goals", "{game}/goals.html", Audience.SIDES, (_GOAL,), _goals),
    )
)
_OWN = (
    Region("feast", "{game}/feast.html", Audience.EACH, (_FEASTING, topics.sheet("{}")), _feast),
    Region("goals", "{game}/goals.html", Audience.EACH, (_GOAL,), _goals),
)
LAYOUTS = {Role.GM: _WHOLE, Role.SCREEN: _WHOLE, Role.PLAYER: Layout((_CHEER,), own=_OWN)}
