"""The story so far: a picture book for the children, of only what an onlooker may see."""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from contests.engine.events import InStory, kinds_at
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import ONLOOKER
from contests.live import log
from contests.models import Event, Seat, Table, Undo
from contests.stage.drawing import Drawing, drawing
from contests.stage.records import Page, PageKind

# A long story is shown in parts, each made from at most this many of its events.
EVENTS_IN_A_PART = 300
# A part reads this many events beyond each end, to find a roll's correction or a fight's ending.
_OVERLAP = 100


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


def chapters(tabletop: Tabletop, span: range | None = None, **which_events: Any) -> list[Chapter]:
    """One for each day of play within a `span` of event numbers, made from `which_events`."""
    table = tabletop.table
    span, parts = range(table.number + 1) if span is None else span, _parts(table)
    near = (span.start - _OVERLAP, span.stop + _OVERLAP)
    events = told(table).filter(number__range=near, **which_events)
    every = (
        Chapter(day, _pages(tabletop, _within(span, _moments(lines, parts))))
        for day, lines in log.days(tabletop, events.reverse().iterator(), ONLOOKER)
    )
    return [chapter for chapter in every if chapter.pages]


def span_before(table: Table, before: int) -> range:
    """The event numbers of one part. It begins with a day if it can, or else with a scene."""
    earlier = told(table).filter(number__lt=before).values_list("number", "kind", "at", named=True)
    latest, zone = list(earlier[: EVENTS_IN_A_PART + 1]), ZoneInfo(table.time_zone)
    if len(latest) <= EVENTS_IN_A_PART:
        return range(before)
    _is_mid_day, _is_mid_scene, start = min(
        (
            event.at.astimezone(zone).date() == previous.at.astimezone(zone).date(),
            event.kind != "page",
            event.number,
        )
        for event, previous in pairwise(latest[EVENTS_IN_A_PART // 2 :])
    )
    return range(start, before)


def told(table: Table) -> QuerySet[Event]:
    """The events that the story is made from, newest first."""
    return log.logged(table).filter(kind__in=_parts(table)).exclude(undo=Undo.UNDONE)


def _parts(table: Table) -> dict[str, InStory]:
    return {name: kind.in_story for name, kind in kinds_at(table).items() if kind.in_story}


def _within(span: range, moments: list[Moment]) -> list[Moment]:
    for moment in moments:
        moment.rolls = [roll for roll in moment.rolls if roll.number in span]
    return [each for each in moments if each.rolls or (each.line and each.line.number in span)]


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
            # It keeps the roll's number, and so stays in the same part of the story.
            moment.rolls[places[-1]] = line._replace(number=moment.rolls[places[-1]].number)
            return
