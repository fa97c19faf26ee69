"""“Last time…” and the celebration. Both are made from the story, so they keep its secrets."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.safestring import SafeString

from contests.adventures.records import scenes_at
from contests.campaign import story
from contests.engine.tabletop import Tabletop
from contests.live import log
from contests.live.regions import Context, Viewpoint
from contests.models import Event, Interlude, Seat, Undo
from contests.stage.records import PageKind

# A table that has been quiet for this long is between two evenings.
A_NIGHT = timedelta(hours=8)
MOST_RECALLED = 3


class Applause(NamedTuple):
    """For one hero. Nothing in it is a count, so there is nothing to rank."""

    seat: Seat
    # The roll to remember: a success that has a title, or else a try.
    best: log.Line | None
    rewards: list[SafeString]


def interlude(view: Viewpoint) -> Context:
    match view.tabletop.table.interlude:
        case Interlude.LAST_TIME:
            return _last_time(view.tabletop)
        case Interlude.CELEBRATION:
            return _celebration(view.tabletop)
    return {}


def tools(view: Viewpoint) -> Context:
    """The desk offers to begin an evening once the last one is over."""
    step = view.tabletop.latest_step
    finished = list(scenes_at(view.tabletop.table).values_list("finished", flat=True))
    is_celebrating = view.tabletop.table.interlude == Interlude.CELEBRATION
    return {
        "has_played": any(seat.roll_id for seat in view.tabletop.seated),
        "is_new_day": step is not None and timezone.now() - step.at > A_NIGHT,
        # A finished adventure's own panel has the stars and the printing.
        "ends_adventure": is_celebrating and finished and all(finished),
        "is_free_play": not finished,
    }


def _last_time(tabletop: Tabletop) -> Context:
    """The last pictures that were shown, or at a table with none the last things that were told."""
    began = _latest(tabletop, "evening-began")
    last = story.told(tabletop.table).filter(number__lt=began.number).first() if began else None
    pages = _pages(tabletop, number__lte=last.number, at__gt=last.at - A_NIGHT) if last else []
    pictured = [page for page in pages if page.drawing]
    # A scene is recalled by how it turned out.
    turns = [page for page in pictured if page.entry and page.entry.kind is not PageKind.SCENE]
    recalled = (turns if len(turns) >= MOST_RECALLED else pictured)[-MOST_RECALLED:]
    told = (moment for page in pages for moment in page.moments)
    moments = [each for each in told if not (each.line and each.line.wording.is_reward)]
    return {"pages": recalled, "moments": moments[-MOST_RECALLED:]}


def _celebration(tabletop: Tabletop) -> Context:
    """If the GM never began the evening, it reaches back as far as a night."""
    began, ended = _latest(tabletop, "evening-began"), _latest(tabletop, "evening-ended")
    earliest = (ended.at if ended else timezone.now()) - A_NIGHT
    pages = _pages(tabletop, number__gt=began.number if began else 0, at__gt=earliest)
    moments = [moment for page in pages for moment in page.moments]
    rolls = [roll for moment in moments for roll in moment.rolls]
    rewards = [each.line for each in moments if each.line and each.line.wording.is_reward]
    return {
        "is_celebration": True,
        "heroes": list(_applause(tabletop.here, rolls, rewards)),
        "shared": [line.wording for line in rewards if not line.seat],
        "loose_ends": tabletop.game.loose_ends(tabletop),
    }


def _latest(tabletop: Tabletop, kind: str) -> Event | None:
    standing = tabletop.table.events.filter(kind=kind).exclude(undo=Undo.UNDONE)
    return standing.order_by("-number").first()


def _pages(tabletop: Tabletop, **which_events: Any) -> list[story.BookPage]:
    return [page for each in story.chapters(tabletop, **which_events) for page in each.pages]


def _applause(
    here: list[Seat], rolls: list[log.Line], rewards: list[log.Line]
) -> Iterator[Applause]:
    """Where it can, it remembers each hero for a different deed."""
    used = Counter[str]()

    def merit(roll: log.Line) -> tuple[bool, int]:
        return roll.wording.good, -used[roll.wording.title]

    for seat in here:
        best = max((each for each in reversed(rolls) if each.seat == seat), key=merit, default=None)
        used[best.wording.title if best else ""] += 1
        yield Applause(seat, best, [line.wording.sentence for line in rewards if line.seat == seat])
