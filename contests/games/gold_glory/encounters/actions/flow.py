"""One step of an obstacle or a fight: storing what the rules give back, and logging it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.gold_glory.rolls import Roll as Dice
from characters.rules.refusal import require
from contests import limits
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import open_roll
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.encounters.actions import rolls
from contests.games.gold_glory.encounters.steps import BY_FACT
from contests.games.gold_glory.rolls.records import FoeName, Part, landed, part_of, terms_of
from contests.models import Encounter, Roll, RollState, Seat, Undo
from contests.rolls.actions import cancel_roll, clear_dice, close_roll, end_interlude, keep_landed
from contests.rules.gold_glory import aftermath, aid, clock, planning, rounds, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.fight import Aim, Fight
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.rules.gold_glory.party import Party, Step


def begin(play: Play, progress: records.Progress) -> None:
    require(play.tabletop.here, _("Nobody is here yet. Let a hero in first."))
    among_foes = records.progress_of(play.tabletop).is_open
    require(not among_foes, _("Finish these foes first, or call it off."))
    landed_first(play)
    put_away_ended(play)
    end_interlude(play)
    save_progress(play, progress)
    carry_on(play)
    if not any(map(open_roll, play.tabletop.here)):
        # The last roll makes way for the foes.
        clear_dice(play)
    how = records.Arrival.FIGHT if progress.fight else records.Arrival.OBSTACLE
    log_arrival(play, how, progress.foes)


def remember_foe(play: Play, foe: records.OwnFoe) -> None:
    """A typed foe is a tap away next time. With no picture picked, it keeps its old one."""
    others = records.own_foes(play.table)
    if before := others.pop(foe.name, None):
        foe = replace(foe, picture=foe.picture or before.picture)
    play.store(play.table, own_foes=plain([foe, *others.values()][: limits.OWN_FOES]))


def landed_first(play: Play) -> records.Progress:
    """Keeps the deeds whose dice have landed, and gives the encounter as they leave it."""
    keep_landed(play, lambda roll: part_of(roll) or terms_of(roll).idea_round is not None)
    return records.progress_of(play.tabletop)


def advance(
    play: Play, step: Step[Obstacle] | Step[Fight], kind: str = BY_FACT, seat: Seat | None = None
) -> None:
    _apply(play, step)
    carry_on(play)
    log_step(play, kind, step.facts, seat)


def call_off(play: Play, progress: records.Progress) -> None:
    require_current(progress.is_open)
    if not (progress := landed_first(play)).is_open:
        return
    party = records.party_of(play.tabletop)
    if progress.obstacle:
        cancelled = Step(aftermath.cancel(progress.obstacle), party, (Fact(Did.CALLED_OFF),))
        advance(play, cancelled, "call-off")
    elif progress.fight:
        advance(play, rounds.call_off(progress.fight, party), "call-off")


def put_away(play: Play, progress: records.Progress) -> None:
    require_current(not progress.is_open)
    put_away_ended(play)
    play.record("put-away")


def put_away_ended(play: Play) -> None:
    log_new_ending(play)
    if records.encounter_of(play.tabletop):
        save_clock(play, stopped_by=None)


def clear_ended(play: Play) -> None:
    """Puts foes away only if their ending is in the log, because this must record no event."""
    if records.progress_of(play.tabletop).told:
        put_away_ended(play)


def log_new_ending(play: Play) -> None:
    """A fight can end in `carry_on`, which records no event. Call this after the change's own."""
    progress = records.progress_of(play.tabletop)
    if not progress.told and (ending := records.ending_of(progress)):
        amend(play, told=True)
        entry = records.EncounterEnded(ending, records.names_of(progress.foes))
        play.record("ending", entry, undo=Undo.ALONG)


def carry_on(play: Play) -> None:
    """Moves the game on after any change, recording no event of its own."""
    _heed_cancelled(play)
    fatigue, fight = play.tabletop.options.fatigue, records.progress_of(play.tabletop).fight
    if not fatigue:
        save_party(play, clock.without_fatigue(records.party_of(play.tabletop)))
    if fight and fight.is_open:
        party = records.party_of(play.tabletop)
        _apply(play, rounds.carry_on(replace(fight, fatigue=fatigue), party))
    _excuse_the_taken_out(play)
    rolls.match_rolls(play)


def _excuse_the_taken_out(play: Play) -> None:
    """Cancels the GM's calls to heroes who are taken out. `match_rolls` cancels the rules' own."""
    for seat in play.tabletop.here:
        roll = open_roll(seat)
        unanswered = roll and roll.state == RollState.CALLED and not part_of(roll)
        if roll and unanswered and seat.hero.gold.taken_out:
            cancel_roll(play, roll)


def _apply(play: Play, step: Step[Obstacle] | Step[Fight]) -> None:
    news = step.facts or records.progress_of(play.tabletop).news
    save_party(play, step.party)
    fight = step.state if isinstance(step.state, Fight) else None
    obstacle = step.state if isinstance(step.state, Obstacle) else None
    save_progress(play, records.Progress(obstacle, fight, news))


def _heed_cancelled(play: Play) -> None:
    """Drops the lead or foe's attack behind a cancelled roll, or `match_rolls` would call again."""
    for seat in play.tabletop.here:
        roll = seat.roll
        if roll and roll.state == RollState.CANCELLED and (part := part_of(roll)):
            rolls.release(play, roll)
            _withdraw(play, seat.pk, part)


def _withdraw(play: Play, who: int, part: Part) -> None:
    progress, deed = records.progress_of(play.tabletop), part.deed
    if progress.obstacle and progress.obstacle.stage is Stage.PLANNING and not deed:
        amend(play, obstacle=planning.step_back(progress.obstacle, who))
    if progress.fight and deed and deed.act is Act.DEFEND:
        aims = tuple(aim for aim in progress.fight.aims if aim != Aim(deed.foe or 0, who))
        amend(play, fight=replace(progress.fight, aims=aims))


def current_progress(play: Play, pk: int) -> records.Progress:
    """The encounter that a request names, if it is still on the table."""
    require_current(require_current(records.encounter_of(play.tabletop)).pk == pk)
    return records.progress_of(play.tabletop)


def save_progress(play: Play, progress: records.Progress) -> None:
    tabletop, was_fighting = play.tabletop, records.is_fighting(play.tabletop)
    kind, state = "fight" if progress.fight else "obstacle", records.to_store(progress)
    if encounter := records.encounter_of(tabletop):
        # Write only if the meaning has changed. Adding default fields to what an older release
        # stored would break the Undo patches that describe it.
        if state != encounter.state and _read(state) != _read(encounter.state):
            play.change(encounter, kind=kind, state=state)
    else:
        encounter = play.create(Encounter(table=play.table, kind=kind, state=state))
        save_clock(play, stopped_by=encounter.pk, fainted=())
        tabletop.forget(records.fetch_encounter)
    if records.is_fighting(tabletop) != was_fighting:
        # A sheet offers less during a fight.
        play.touch(topics.EVERYTHING)


def _read(state: object) -> records.Progress:
    return msgspec.convert(state, records.Progress)


def save_party(play: Play, party: Party) -> None:
    for who, sheet in party.items():
        seat = play.tabletop.seats[who]
        if sheet is not seat.hero.gold:
            play.set_sheet(seat, sheet)


def save_clock(play: Play, **changes: Any) -> None:
    play.change(play.table, clock=plain(replace(records.clock_of(play.table), **changes)))


def amend(play: Play, **changes: Any) -> None:
    save_progress(play, replace(records.progress_of(play.tabletop), **changes))


def log_step(play: Play, kind: str, facts: Sequence[Fact], seat: Seat | None = None) -> None:
    """Ends one step of play, which one Undo takes back however many lines it has.

    Undo names it by its `kind` and `seat`, or with BY_FACT by the first of its facts.
    """
    progress = records.progress_of(play.tabletop)
    if kind != BY_FACT:
        play.record(kind, seat=seat)
    for place, fact in enumerate(facts):
        # An ending has a line of its own, below.
        if fact.did not in records.FIGHT_ENDINGS:
            foe = None if fact.foe is None else FoeName.of(progress.foes, fact.foe)
            hero = play.tabletop.seats.get(fact.hero or 0)
            undo = Undo.STEP if kind == BY_FACT and not place else Undo.ALONG
            play.record("fact", records.Happened(fact, foe), seat=hero, undo=undo)
    log_new_ending(play)


def log_arrival(play: Play, how: records.Arrival, foes: Sequence[Foe]) -> None:
    play.record("encounter", records.FoesArrived(how, records.names_of(foes)))
    log_new_ending(play)


def give_aid(play: Play, deed: Deed, dice: Dice | None, kind: str) -> None:
    party, facts = aid.resolve(records.party_of(play.tabletop), deed, dice)
    save_party(play, party)
    carry_on(play)
    log_step(play, kind, facts, play.tabletop.seats[deed.hero])


def settle(play: Play, seat: Seat, roll: Roll, part: Part) -> None:
    """Keeps a roll and applies it. If the rules no longer ask for it, the encounter stays as is."""
    progress, party = records.progress_of(play.tabletop), records.party_of(play.tabletop)
    dice, due = landed(roll), rolls.task_now(play.tabletop, seat, part)
    close_roll(play, roll)
    if due and part.deed and not part.in_fight:
        give_aid(play, part.deed, dice, "keep")
    elif due and part.deed and progress.fight:
        thrown = terms_of(roll).task
        advance(play, turns.resolve(progress.fight, party, part.deed, dice, thrown), "keep", seat)
    elif due and progress.obstacle:
        advance(play, aftermath.settle(progress.obstacle, party), "keep", seat)
    elif part.deed and part.deed.act in aid.ACTS:
        _settle_late(play, part.deed, dice)
    else:
        carry_on(play)
        play.record("keep", seat=seat)


def _settle_late(play: Play, deed: Deed, dice: Dice) -> None:
    """A spell is paid for even if its foe has gone, and it still heals whoever needs it."""
    party = records.party_of(play.tabletop)
    ways = (replace(deed, foe=None), replace(deed, foe=None, friend=None))
    if possible := aid.allowed(ways, lambda each: aid.task_for(party, each)):
        give_aid(play, possible[0], dice, "keep")
    else:
        carry_on(play)
        play.record("keep", seat=play.tabletop.seats[deed.hero])
