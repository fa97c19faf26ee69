"""Between fights: the clock, spells, and looking after friends."""

from django.utils.translation import gettext as _

from characters.rules.gold_glory.spells import Spell, spell_task
from characters.rules.refusal import require
from contests.engine.play import Play, require_current
from contests.engine.tabletop import open_roll
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.encounters.actions import flow, rolls
from contests.games.gold_glory.encounters.steps import BY_FACT
from contests.games.gold_glory.options import table_balance
from contests.games.gold_glory.rolls.records import Part, part_of
from contests.models import Seat
from contests.rules.gold_glory import aid, clock
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.facts import Did
from contests.rules.gold_glory.party import Step


def march(play: Play, turn: int, turns: int) -> None:
    now, party = _current_clock(play, turn), records.party_of(play.tabletop)
    fatigue, balance = play.tabletop.options.fatigue, table_balance(play.tabletop.options)
    _move(play, clock.advance(now, party, turns, fatigue=fatigue, balance=balance))


def halt(play: Play, turn: int, seat: Seat | None, *, faint: bool) -> None:
    """The party rests, or its tired heroes faint. With no seat, the GM chooses for them."""
    now, may_choose = _current_clock(play, turn), not seat or seat.hero.gold.must_rest
    require(may_choose, _("Only a hero who is too tired can choose. Ask your GM."))
    _move(play, (clock.faint if faint else clock.rest)(now, records.party_of(play.tabletop)))


def _current_clock(play: Play, turn: int) -> clock.Clock:
    """Every tap names the turn that it saw, so a second one moves nothing."""
    now = records.clock_of(play.table)
    require_current(now.turn == turn)
    among_foes = records.progress_of(play.tabletop).is_open
    require(not among_foes, _("The clock waits until the foes are dealt with."))
    return now


def _move(play: Play, step: Step[clock.Clock]) -> None:
    flow.put_away_ended(play)
    flow.save_party(play, step.party)
    fainted = tuple(fact.hero for fact in step.facts if fact.did is Did.FAINTED)
    flow.save_clock(play, turn=step.state.turn, turns_left=step.state.turns_left, fainted=fainted)
    flow.carry_on(play)
    flow.log_step(play, "faint" if len(fainted) > 1 else BY_FACT, step.facts)


def aid_friend(play: Play, seat: Seat, key: str, version: int) -> None:
    """`version` is the sheet's, so that two taps never use two potions."""
    require_current(version == seat.hero.version)
    require(not records.is_fighting(play.tabletop), _("You are in a fight! Do it on your turn."))
    party = records.party_of(play.tabletop)
    deed = rolls.chosen_deed(seat, key, aid.deeds_for(party, seat.pk))
    if task := aid.task_for(party, deed):
        rolls.ask(play, seat, task, Part(task.need, deed))
        play.record(f"choose-{deed.act}", seat=seat)
    else:
        flow.give_aid(play, deed, None, BY_FACT)


def cast(play: Play, seat: Seat, spell: Spell, version: int) -> None:
    """A spell from the sheet is an ordinary roll, and its Mana is spent when that is kept."""
    require(not records.is_fighting(play.tabletop), _("You are in a fight! Do it on your turn."))
    require(version == seat.hero.version, _("Your sheet has just changed. Look, then tap."))
    deed, roll = Deed(Act.CAST, seat.pk, spell.value), open_roll(seat)
    if (part := part_of(roll)) and part.deed == deed:
        return
    require(not roll, _("Finish your roll first."))
    task = spell_task(seat.hero.gold, spell)
    rolls.ask(play, seat, task, Part(task.need, deed))
    play.record(f"choose-{deed.act}", seat=seat)
