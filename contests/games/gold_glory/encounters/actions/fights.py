"""A fight at the table: the GM's part in it, and a hero's turn."""

from collections.abc import Mapping, Sequence
from functools import reduce

from django.utils.translation import gettext as _

from characters.rules.refusal import require
from contests.engine.play import Play, require_current
from contests.games.gold_glory.encounters.actions import flow, rolls
from contests.games.gold_glory.encounters.records import Arrival, party_of, progress_of
from contests.games.gold_glory.encounters.steps import BY_FACT
from contests.games.gold_glory.rolls.records import Part, part_of
from contests.models import Roll, Seat
from contests.rolls.actions import cancel_roll
from contests.rules.gold_glory import rounds, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.fight import Aim, Fight, Side, add_foe
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.party import Step


def current_fight(play: Play, pk: int, round_seen: int | None = None) -> Fight:
    """A tap that names its round does nothing in a later one."""
    fight = require_current(flow.current_progress(play, pk).fight)
    require_current(fight.is_open and round_seen in (None, fight.round))
    return fight


def _then(step: Step[Fight], after: Step[Fight]) -> Step[Fight]:
    return Step(after.state, after.party, step.facts + after.facts)


def aim(play: Play, fight: Fight, targets: Mapping[int, int | None]) -> None:
    """A foe with no target waits. One that has acted since the GM looked is left alone."""
    if any(targets.get(each.foe, each.hero) != each.hero for each in fight.aims):
        fight = flow.landed_first(play).fight or fight
    step = Step(fight, party_of(play.tabletop))
    for foe, who in targets.items():
        if foe not in step.state.foes_to_act:
            continue
        if who is None:
            step = _then(step, rounds.skip_foe(step.state, step.party, foe))
        elif Aim(foe, who) not in step.state.aims:
            step = _then(step, rounds.aim(step.state, step.party, foe, who))
    require_current(step.facts or play.has_step)
    if step.facts:
        foes = {fact.foe for fact in step.facts} - {None}
        flow.advance(play, step, "aim" if len(foes) > 1 else BY_FACT)


def end_heroes_turn(play: Play, fight: Fight) -> None:
    """Whoever has yet to act waits."""
    require_current(fight.turn is Side.HEROES)
    seen, fight = fight, flow.landed_first(play).fight or fight
    if not fight.is_open or (fight.round, fight.turn) != (seen.round, seen.turn):
        return
    step = Step(fight, party_of(play.tabletop))
    for who in fight.heroes_to_act(step.party):
        step = _then(step, turns.resolve(step.state, step.party, Deed(Act.WAIT, who)))
    flow.advance(play, step, "end-turn")


def dismiss(play: Play, fight: Fight, foe: int) -> None:
    require_current(foe in fight.foes_up)
    fight = flow.landed_first(play).fight or fight
    if fight.is_open and foe in fight.foes_up:
        flow.advance(play, rounds.dismiss_foe(fight, party_of(play.tabletop), foe))


def reinforce(play: Play, fight: Fight, foes: Sequence[Foe]) -> None:
    flow.amend(play, fight=reduce(add_foe, foes, fight))
    flow.carry_on(play)
    flow.log_arrival(play, Arrival.MORE, foes)


def act(play: Play, fight: Fight, seat: Seat, key: str) -> None:
    party = party_of(play.tabletop)
    require_current(seat.pk in fight.heroes_to_act(party))
    deed = rolls.chosen_deed(seat, key, turns.deeds_for(fight, party, seat.pk))
    if task := turns.task_for(fight, party, deed):
        rolls.ask(play, seat, task, Part(task.need, deed, in_fight=True))
        play.record(f"choose-{deed.act}", seat=seat)
    else:
        flow.advance(play, turns.resolve(fight, party, deed))


def round_for_idea(play: Play, seat: Seat) -> int | None:
    """The present round, if trying an idea now would use up the hero's turn in a fight."""
    fight = progress_of(play.tabletop).fight
    if not (fight and fight.balance.talk_and_ideas):
        return None
    return fight.round if seat.pk in fight.heroes_to_act(party_of(play.tabletop)) else None


def spend_turn_on_idea(play: Play, seat: Seat) -> None:
    """The idea has no effect by itself. The GM may then let a foe give up or wait."""
    fight = require_current(progress_of(play.tabletop).fight)
    step = turns.resolve(fight, party_of(play.tabletop), Deed(Act.IDEA, seat.pk))
    flow.advance(play, step, "keep", seat)


def think_again(play: Play, seat: Seat, roll: Roll) -> None:
    part = part_of(roll)
    chosen = part and not (part.deed and part.deed.act is Act.DEFEND)
    require(chosen, _("Only your GM can cancel this roll."))
    cancel_roll(play, roll)
    flow.carry_on(play)
    play.record("think-again", seat=seat)
