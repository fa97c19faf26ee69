"""The story so far: a picture book for the children, of only what an onlooker may see."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from django.db.models import QuerySet

from contests.engine.events import InStory, kinds_at
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import ONLOOKER
from contests.live import log
from contests.models import Event, Seat, Table, Undo
from contests.stage.drawing import Drawing, drawing
from contests.stage.records import Page, PageKind


@dataclass
class Moment:
    """One thing that happened, or the rolls that were made under one title."""

    part: InStory
    line: log.Line | None = None
    title: str = ""
    rolls: list[log.Line] = field(default_factory=list)


@dataclass
class BookPage:
    """A picture and its words, then all that happened until the next picture."""

    entry: Page | None = None
    drawing: Drawing | None = None
    moments: list[Moment] = field(default_factory=list)


class Chapter(NamedTuple):
    day: date
    pages: list[BookPage]


def chapters(tabletop: Tabletop, **which_events: Any) -> list[Chapter]:
    """One for each day of play. `which_events` narrows the events that it is made from."""
    events, parts = told(tabletop.table).filter(**which_events), _parts(tabletop.table)
    days = log.days(tabletop, events.reverse().iterator(), ONLOOKER)
    every = (Chapter(day, _pages(tabletop, _moments(lines, parts))) for day, lines in days)
    return [chapter for chapter in every if chapter.pages]


def told(table: Table) -> QuerySet[Event]:
    """The events that the story is made from, newest first."""
    return log.logged(table).filter(kind__in=_parts(table)).exclude(undo=Undo.UNDONE)


def _parts(table: Table) -> dict[str, InStory]:
    return {name: kind.in_story for name, kind in kinds_at(table).items() if kind.in_story}


def _pages(tabletop: Tabletop, moments: list[Moment]) -> list[BookPage]:
    pages = [BookPage()]
    # The page that tells how the present scene turned out. A later outcome takes its place.
    outcome: BookPage | None = None
    for moment in moments:
        entry = moment.line.entry if moment.line else None
        if not isinstance(entry, Page):
            pages[-1].moments.append(moment)
        elif entry.kind is PageKind.OUTCOME and outcome:
            outcome.entry, outcome.drawing = entry, _drawn(tabletop, entry)
        else:
            pages.append(BookPage(entry, _drawn(tabletop, entry)))
            if entry.kind is not PageKind.PICTURE:
                outcome = pages[-1] if entry.kind is PageKind.OUTCOME else None
    return [page for page in pages if page.entry or page.moments]


def _drawn(tabletop: Tabletop, page: Page) -> Drawing | None:
    """A hero who has left the table has left its pictures too."""
    heroes = [seat for seat in tabletop.seated if seat.pk in page.heroes]
    return drawing(page.picture, heroes) if page.picture else None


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
        entry = moment.line.entry if moment.line else None
        # If the GM left the foes for another scene, the rolls since then are that scene's.
        is_new_scene = isinstance(entry, Page) and entry.kind is PageKind.SCENE
        if is_new_scene or moment.part in (InStory.BEGINNING, InStory.ENDING):
            return


def _retell(moment: Moment | None, corrected: log.Line) -> None:
    if moment and moment.line:
        new = corrected.wording
        wording = moment.line.wording._replace(verdict=new.verdict, good=new.good)
        moment.line = moment.line._replace(wording=wording)


def _replace_verdict(moments: list[Moment], line: log.Line) -> None:
    for moment in reversed(moments):
        places = [place for place, roll in enumerate(moment.rolls) if roll.seat == line.seat]
        if places and moment.title == line.wording.title:
            moment.rolls[places[-1]] = line
            return
