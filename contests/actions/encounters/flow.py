"""One step of an obstacle or a fight, and what follows any other change at the table."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from characters.rules.refusal import require
from contests.actions.encounters import asking, keeping, telling
from contests.models import RollState, Undo
from contests.play import Play, still
from contests.rules.gold_glory import clock, planning, rounds
from contests.rules.gold_glory.deeds import Act
from contests.rules.gold_glory.facts import Fact
from contests.rules.gold_glory.fight import Aim, Fight
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.rules.gold_glory.party import Step
from contests.scene import open_roll
from contests.terms.encounters import Part, State, part_of, party_of, state_of


def begin(play: Play, state: State) -> None:
    require(play.scene.seated, _("Nobody is here yet. Let a hero in first."))
    require(not state_of(play.scene).is_open, _("Finish these foes first, or call it off."))
    put_away_ended(play)
    keeping.keep_state(play, state)
    carry_on(play)
    if not any(map(open_roll, play.scene.seated)):
        # The last roll makes way for the foes.
        play.change(play.table, stage=None)
    telling.record_meeting(play, state)


def advance(play: Play, step: Step[Obstacle] | Step[Fight], kind: str = "encounter") -> None:
    _apply(play, step)
    carry_on(play)
    telling.record(play, kind, step.facts)


def put_away(play: Play) -> None:
    still(not state_of(play.scene).is_open)
    put_away_ended(play)
    play.record("put-away", undo=Undo.ALONG)


def put_away_ended(play: Play) -> None:
    tell_ending(play)
    keeping.take_away(play)


def tell_ending(play: Play) -> None:
    """A fight can end in `carry_on`, which may not write to the log. This follows its event."""
    telling.record_ending(play, state_of(play.scene))


def carry_on(play: Play) -> None:
    """Moves the game on after any change, recording no event of its own."""
    _heed_cancelled(play)
    fatigue, fight = play.scene.options.fatigue, state_of(play.scene).fight
    if not fatigue:
        keeping.keep_party(play, clock.without_fatigue(party_of(play.scene)))
    if fight and fight.is_open:
        _apply(play, rounds.carry_on(replace(fight, fatigue=fatigue), party_of(play.scene)))
    asking.match_rolls(play)


def _apply(play: Play, step: Step[Obstacle] | Step[Fight]) -> None:
    news: Sequence[Fact] = step.facts or state_of(play.scene).news
    keeping.keep_party(play, step.party)
    fight = step.state if isinstance(step.state, Fight) else None
    obstacle = step.state if isinstance(step.state, Obstacle) else None
    keeping.keep_state(play, State(obstacle, fight, tuple(news)))


def _heed_cancelled(play: Play) -> None:
    """A cancelled roll takes back what asked for it, or it would be asked for again at once."""
    for seat in play.scene.seated:
        roll = seat.roll
        if roll and roll.state == RollState.CANCELLED and (part := part_of(roll)):
            asking.release(play, roll)
            _withdraw(play, seat.pk, part)


def _withdraw(play: Play, who: int, part: Part) -> None:
    state, deed = state_of(play.scene), part.deed
    if state.obstacle and state.obstacle.stage is Stage.PLANNING and not deed:
        keeping.amend(play, obstacle=planning.step_back(state.obstacle, who))
    if state.fight and deed and deed.act is Act.DEFEND:
        aims = tuple(aim for aim in state.fight.aims if aim != Aim(deed.foe or 0, who))
        keeping.amend(play, fight=replace(state.fight, aims=aims))
