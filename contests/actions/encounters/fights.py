"""The GM's part in a fight."""

from collections.abc import Mapping, Sequence
from functools import reduce

from django.utils.translation import gettext as _

from contests.actions.encounters import flow, keeping, telling
from contests.play import Play, still
from contests.rules.gold_glory import rounds, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.fight import Aim, Fight, Side, add_foe, start
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.party import Step
from contests.terms.encounters import State, party_of, title_of


def begin(play: Play, foes: Sequence[Foe], ambush: Side | None) -> None:
    flow.begin(play, State(fight=start(foes, ambush=ambush, fatigue=play.scene.options.fatigue)))


def named(play: Play, pk: int, round_seen: int | None = None) -> Fight:
    """A tap that names its round does nothing in a later one."""
    fight = keeping.named(play, pk).fight
    still(fight and fight.is_open and round_seen in (None, fight.round))
    assert fight
    return fight


def _then(step: Step[Fight], after: Step[Fight]) -> Step[Fight]:
    return Step(after.state, after.party, step.facts + after.facts)


def aim(play: Play, fight: Fight, targets: Mapping[int, int | None]) -> None:
    """A foe with no target waits. One that has acted since the GM looked is left alone."""
    step = Step(fight, party_of(play.scene))
    for foe, who in targets.items():
        if foe not in step.state.foes_to_act:
            continue
        if who is None:
            step = _then(step, rounds.skip_foe(step.state, step.party, foe))
        elif Aim(foe, who) not in step.state.aims:
            step = _then(step, rounds.aim(step.state, step.party, foe, who))
    still(step.facts)
    flow.advance(play, step)


def end_heroes_turn(play: Play, fight: Fight) -> None:
    """Whoever has yet to act waits."""
    still(fight.turn is Side.HEROES)
    step = Step(fight, party_of(play.scene))
    for who in fight.heroes_to_act(step.party):
        step = _then(step, turns.resolve(step.state, step.party, Deed(Act.WAIT, who)))
    flow.advance(play, step)


def dismiss(play: Play, fight: Fight, foe: int) -> None:
    still(foe in fight.foes_up)
    flow.advance(play, rounds.dismiss_foe(fight, party_of(play.scene), foe))


def reinforce(play: Play, fight: Fight, foes: Sequence[Foe]) -> None:
    keeping.amend(play, fight=reduce(add_foe, foes, fight))
    flow.carry_on(play)
    telling.record(play, "encounter", story=_("More foes join in: %s.") % title_of(foes))


def call_off(play: Play, fight: Fight) -> None:
    flow.advance(play, rounds.call_off(fight, party_of(play.scene)))
