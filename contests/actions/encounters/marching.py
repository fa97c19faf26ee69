"""The exploration clock. Every tap names the turn that it saw, so a second one moves nothing."""

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.refusal import require
from contests.actions.encounters import flow, keeping, telling
from contests.models import Seat
from contests.play import Play, still
from contests.rules.gold_glory import clock
from contests.rules.gold_glory.clock import Clock
from contests.rules.gold_glory.party import Step
from contests.terms.encounters import clock_of, party_of, state_of


def march(play: Play, turn: int, turns: int) -> None:
    now, fatigue = _running(play, turn), play.scene.options.fatigue
    _move(play, clock.advance(now, party_of(play.scene), turns, fatigue=fatigue))


def rest(play: Play, turn: int) -> None:
    _move(play, clock.rest(_running(play, turn), party_of(play.scene)))


def faint(play: Play, turn: int) -> None:
    _move(play, clock.faint(_running(play, turn), party_of(play.scene)))


def require_tired(play: Play, seat: Seat, turn: int) -> None:
    _running(play, turn)
    require(seat.hero.gold.must_rest, _("Only a hero who is too tired can choose. Ask your GM."))


def _running(play: Play, turn: int) -> Clock:
    now = clock_of(play.table)
    still(now.turn == turn)
    require(not state_of(play.scene).is_open, _("The clock waits until the foes are dealt with."))
    return now


def _move(play: Play, step: Step[Clock]) -> None:
    flow.put_away_ended(play)
    keeping.keep_party(play, step.party)
    keeping.keep_clock(play, **plain(step.state))
    flow.carry_on(play)
    telling.record(play, "march", step.facts)
