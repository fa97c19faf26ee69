"""The story so far. It is printed for the children, so it is what an onlooker may see."""

from dataclasses import dataclass, field
from datetime import date

from contests.display import log, secrets
from contests.display.log import Line
from contests.models import Goal, Undo
from contests.models.goals import GoalState
from contests.scene import Scene
from contests.terms.goals import open_goals
from contests.viewer import ONLOOKER

_TOLD = ("contest", "encounter", "ending", "complication", "grant", "goal", "award", "feast")
_THROWS = ("throw", "reveal")
# These tell of dice that are in the story already, with a new verdict.
_RETOLD = ("strike", "correct", "reroll")


@dataclass
class Moment:
    """One thing that happened, or the rolls that were made under one title."""

    line: Line | None = None
    title: str = ""
    rolls: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class Chapter:
    day: date
    moments: list[Moment]


def chapters(scene: Scene) -> list[Chapter]:
    events = log.logged(scene.table).filter(kind__in=(*_TOLD, *_THROWS, *_RETOLD))
    standing = events.exclude(undo=Undo.UNDONE).reverse()
    days = log.days(scene, standing.iterator(), ONLOOKER)
    return [Chapter(day.day, moments) for day in days if (moments := _moments(day.lines))]


def _moments(lines: list[Line]) -> list[Moment]:
    moments: list[Moment] = []
    # Each hero's last line about dice. After a reroll with no verdict, a reveal brings it.
    last: dict[str, Line] = {}
    for line in lines:
        if line.kind in _TOLD:
            if line.kind == "ending":
                _forget_blows(moments)
            moments.append(Moment(line))
            continue
        before, last[line.name] = last.get(line.name), line
        if not (title := line.facts.get("title")):
            continue
        if line.kind in _RETOLD or (line.kind == "reveal" and before and _awaits_verdict(before)):
            _retell(moments, line)
        elif moments and moments[-1].title == title:
            moments[-1].rolls.append(line)
        else:
            moments.append(Moment(title=title, rolls=[line]))
    return moments


def _forget_blows(moments: list[Moment]) -> None:
    """Foes are told by how they were met and how it ended, and not roll by roll."""
    for place, moment in reversed(list(enumerate(moments))):
        if moment.line and moment.line.kind in ("encounter", "ending"):
            if moment.line.kind == "encounter":
                moments[place:] = [each for each in moments[place:] if each.line]
            return


def _awaits_verdict(line: Line) -> bool:
    return line.kind == "reroll" and "verdict" not in line.facts


def _retell(moments: list[Moment], line: Line) -> None:
    for moment in reversed(moments):
        places = [place for place, roll in enumerate(moment.rolls) if roll.name == line.name]
        if places and moment.title == line.facts["title"]:
            moment.rolls[places[-1]] = line
            return


def open_complications(scene: Scene) -> list[tuple[str, str, str]]:
    """The hero's name, the Trait and the words."""
    return [
        (seat.name, each.trait.label, secrets.words(seat, each.words, ONLOOKER))
        for seat in scene.seated
        for each in seat.hero.distant.complications
        if not each.mended
    ]


def goals_ahead(scene: Scene) -> list[tuple[Goal, str]]:
    """Each with its hero's name, if it is not the party's. A proposal is still unchecked."""
    return [
        (goal, scene.seats[goal.owner_id].name if goal.owner_id else "")
        for goal in open_goals(scene)
        if goal.state != GoalState.PROPOSED
    ]
