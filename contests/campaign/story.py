"""The story so far. It is printed for the children, so it holds only what an onlooker may see."""

from dataclasses import dataclass, field

from contests.engine.events import InStory, kinds_at
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import ONLOOKER
from contests.live import log
from contests.live.regions import Context
from contests.models import Seat, Undo


@dataclass
class Moment:
    """One thing that happened, or the rolls that were made under one title."""

    part: InStory
    line: log.Line | None = None
    title: str = ""
    rolls: list[log.Line] = field(default_factory=list)


def story_days(tabletop: Tabletop) -> list[Context]:
    kinds = kinds_at(tabletop.table)
    parts = {name: kind.in_story for name, kind in kinds.items() if kind.in_story}
    events = log.logged(tabletop.table).filter(kind__in=parts).exclude(undo=Undo.UNDONE)
    days = log.days(tabletop, events.reverse().iterator(), ONLOOKER)
    told = ((day, _moments(lines, parts)) for day, lines in days)
    return [{"day": day, "moments": moments} for day, moments in told if moments]


def _moments(lines: list[log.Line], parts: dict[str, InStory]) -> list[Moment]:
    moments: list[Moment] = []
    # The heroes who have thrown more dice for a roll, and have yet to hear its new verdict.
    recounting: set[Seat | None] = set()
    # What has been told of each hero's latest roll with a verdict of its own, like a Complication.
    told_of_roll: dict[Seat | None, Moment] = {}
    for line in lines:
        part, title = parts[line.kind], line.wording.title
        if part not in (InStory.ROLL, InStory.NEW_VERDICT):
            if part is InStory.ENDING:
                _drop_rolls_since_beginning(moments)
            moments.append(Moment(part, line))
            if part is InStory.TOLD and line.wording.verdict:
                told_of_roll[line.seat] = moments[-1]
            continue
        ends_recount = line.kind == "reveal" and line.seat in recounting
        (recounting.add if line.wording.fresh_dice else recounting.discard)(line.seat)
        if part is InStory.NEW_VERDICT:
            _retell(told_of_roll.get(line.seat), line)
        else:
            told_of_roll.pop(line.seat, None)
        if not title:
            continue
        if part is InStory.NEW_VERDICT or ends_recount:
            _replace_verdict(moments, line)
        elif moments and moments[-1].title == title:
            moments[-1].rolls.append(line)
        else:
            moments.append(Moment(part, title=title, rolls=[line]))
    return moments


def _drop_rolls_since_beginning(moments: list[Moment]) -> None:
    """A fight is told by how it began and how it ended, and not blow by blow."""
    for place, moment in reversed(list(enumerate(moments))):
        if moment.part is InStory.BEGINNING:
            moments[place:] = [each for each in moments[place:] if each.line]
        if moment.part in (InStory.BEGINNING, InStory.ENDING):
            return


def _retell(told: Moment | None, corrected: log.Line) -> None:
    if told and told.line:
        new = corrected.wording
        wording = told.line.wording._replace(verdict=new.verdict, good=new.good)
        told.line = told.line._replace(wording=wording)


def _replace_verdict(moments: list[Moment], line: log.Line) -> None:
    for moment in reversed(moments):
        places = [place for place, roll in enumerate(moment.rolls) if roll.seat == line.seat]
        if places and moment.title == line.wording.title:
            moment.rolls[places[-1]] = line
            return
