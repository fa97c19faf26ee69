"""The regions of obstacles, fights and the clock. Only `foes` is the same on every screen."""

from collections.abc import Callable

from contests.engine import topics
from contests.engine.tabletop import Tabletop, open_roll
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.encounters.display import fights, obstacles
from contests.games.gold_glory.rolls.records import part_of, result_of
from contests.live.regions import Audience, Context, Layout, Layouts, Region, Viewpoint
from contests.models import Roll, RollState, Seat
from contests.rules.gold_glory import numbers
from contests.rules.gold_glory.deeds import Act


def foes(view: Viewpoint) -> Context:
    tabletop, progress = view.tabletop, records.progress_of(view.tabletop)
    context = {
        "progress": progress,
        "ending": records.ending_of(progress),
        "news": fights.news(tabletop, progress, progress.news),
    }
    if progress.fight:
        return context | fights.board(tabletop, progress.fight)
    if progress.obstacle:
        return context | obstacles.board(tabletop, progress.obstacle)
    return clock(view)


def clock(view: Viewpoint) -> Context:
    """Nobody is asked to rest until the foes are dealt with."""
    tabletop, now = view.tabletop, records.clock_of(view.tabletop.table)
    busy = records.progress_of(tabletop).is_open
    hours, minutes = divmod(now.minutes, 60)
    return {
        "clock": now,
        "hours": hours,
        "minutes": minutes,
        "busy": busy,
        "tired": [] if busy or not tabletop.options.fatigue else tabletop.cached(_tired),
        "fainted": [seat for seat in tabletop.here if seat.pk in now.fainted],
        "rest_tokens": numbers.REST_TOKENS,
        "faint_tokens": numbers.FAINT_TOKENS,
        "most_turns": numbers.MOST_TURNS_AT_ONCE,
    }


def _tired(tabletop: Tabletop) -> list[Seat]:
    return [seat for seat in tabletop.here if seat.hero.gold.must_rest]


def choices(view: Viewpoint) -> Context:
    tabletop, seat, roll = view.tabletop, view.seat, open_roll(view.seat)
    if not (records.encounter_of(tabletop) and seat.is_here) or (roll and not _is_at_foes(roll)):
        return {}
    progress = records.progress_of(tabletop)
    context = {"encounter": records.encounter_of(tabletop), "hero": seat.hero, "roll": roll}
    if progress.is_open and progress.fight:
        return context | fights.choices(view, progress, progress.fight)
    if progress.is_open and progress.obstacle:
        return context | obstacles.choices(view, progress.obstacle)
    return {}


def _is_at_foes(roll: Roll) -> bool:
    part = part_of(roll)
    return bool(part and (part.in_fight or not part.deed))


def between(view: Viewpoint) -> Context:
    """With no foe in sight, a hero may have to rest, or may look after a friend."""
    if not view.seat.is_here:
        return {}
    if roll := open_roll(view.seat):
        return _own_roll(roll)
    if records.progress_of(view.tabletop).is_open:
        return {}
    return clock(view) | {"can_aid": view.tabletop.cached(_anyone_worn)}


def _anyone_worn(tabletop: Tabletop) -> bool:
    days = (seat.hero.gold.condition for seat in tabletop.here)
    return any(day.endurance_lost > day.tokens or day.taken_out or day.mana_spent for day in days)


def _own_roll(roll: Roll) -> Context:
    """A roll that the hero chose to make, out of a fight, can be put off until it is thrown."""
    part = part_of(roll)
    if not (part and part.deed) or part.in_fight:
        return {}
    if roll.state == RollState.CALLED:
        return {"may_put_off": roll}
    is_spell = roll.state == RollState.REVEALED and part.deed.act is Act.CAST
    return {"spell": part.deed.spell, "works": result_of(roll).good} if is_spell else {}


def watching(view: Viewpoint) -> Context:
    """The big screen gets the party's choices, with nothing to tap."""
    return obstacles.party_choices(view.tabletop)


def running(view: Viewpoint) -> Context:
    tabletop, progress = view.tabletop, records.progress_of(view.tabletop)
    context = {"encounter": records.encounter_of(tabletop), "progress": progress}
    if progress.is_open and progress.fight:
        return context | fights.controls(tabletop, progress.fight)
    if progress.is_open and progress.obstacle:
        return context | obstacles.controls(tabletop, progress.obstacle)
    return context | clock(view)


def roll_topics(roll: Roll) -> list[str]:
    """What can be done next in an encounter follows the rolls that are part of it."""
    return [records.ENCOUNTER] if part_of(roll) else []


def _region(name: str, audience: Audience, context: Callable[[Viewpoint], Context]) -> Region:
    is_own = audience is Audience.EACH
    shown = (records.ENCOUNTER, topics.SHEETS, topics.BALLOTS, "clock")
    own = (topics.seat("{}"),) if is_own else ()
    template = f"{{game}}/encounters/{name}.html"
    return Region(name, template, audience, shown + own, context, is_optional=is_own)


_FOES = _region("foes", Audience.EVERYONE, foes)
_OWN = (_region("choices", Audience.EACH, choices), _region("between", Audience.EACH, between))
_GM = (_region("running", Audience.SIDES, running), _region("clock", Audience.SIDES, clock))
LAYOUTS = Layouts(
    desk=Layout((_FOES, *_GM)),
    player=Layout((_FOES,), own=_OWN),
    big_screen=Layout((_FOES, _region("watching", Audience.EVERYONE, watching))),
    narrated=Layout((_FOES,)),
    together=Layout((_FOES, *_GM)),
)
