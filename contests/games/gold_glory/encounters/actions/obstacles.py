"""An obstacle at the table, from the party's plan to sharing the loss."""

from collections.abc import Callable, Sequence
from functools import partial

from django.utils.translation import gettext as _

from characters.rules import dice
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import require
from characters.site import chance
from contests.engine.play import Play, require_current
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.encounters.actions import flow, rolls
from contests.models import RollState, Seat, Undo
from contests.rolls.actions import log_roll
from contests.rolls.records import Why
from contests.rules.gold_glory import aftermath, planning, resources
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.obstacle import IDEA, Obstacle, Offer, Stage, Way
from contests.rules.gold_glory.party import Step, standing
from contests.votes.actions import cast_ballot


def current_obstacle(play: Play, pk: int) -> Obstacle:
    return require_current(flow.current_progress(play, pk).obstacle)


def _revise(
    play: Play, before: Obstacle, after: Obstacle, kind: str, seat: Seat | None = None
) -> None:
    require_current(after != before)
    flow.advance(play, Step(after, records.party_of(play.tabletop)), kind, seat)


def choose(play: Play, obstacle: Obstacle, approach: Approach) -> None:
    """A hero who stands alone needs no vote to lead."""
    party, chosen = records.party_of(play.tabletop), planning.choose(obstacle, approach)
    able = list(standing(party))
    if len(able) == 1 and chosen.leader != able[0]:
        chosen = planning.lead(chosen, party, able[0])
    _revise(play, obstacle, chosen, f"way-{approach}")


def vote(play: Play, obstacle: Obstacle, seat: Seat, approach: Approach) -> None:
    """The GM settles it, unless this hero stands alone."""
    require_current(obstacle.stage is Stage.PLANNING)
    if list(standing(records.party_of(play.tabletop))) == [seat.pk]:
        choose(play, obstacle, approach)
    else:
        cast_ballot(play, seat, records.ballot_key(play.tabletop, obstacle), approach)


def lead(play: Play, obstacle: Obstacle, seat: Seat, skill: Skill | None) -> None:
    party = records.party_of(play.tabletop)
    free = play.by_gm or obstacle.leader == seat.pk or obstacle.leader not in standing(party)
    require(free, _("A friend is the leader now. You can help!"))
    require(obstacle.approach, _("Pick a way to go in first."))
    kind = "lead-skill" if obstacle.leader == seat.pk else "lead"
    _revise(play, obstacle, planning.lead(obstacle, party, seat.pk, skill), kind, seat)


def help_out(play: Play, obstacle: Obstacle, seat: Seat) -> None:
    helped = planning.help_out(obstacle, records.party_of(play.tabletop), seat.pk)
    _revise(play, obstacle, helped, "help-out", seat)


def step_back(play: Play, obstacle: Obstacle, seat: Seat) -> None:
    _revise(play, obstacle, planning.step_back(obstacle, seat.pk), "step-back", seat)


def set_base(play: Play, obstacle: Obstacle, base: int) -> None:
    _revise(play, obstacle, planning.set_base(obstacle, base), "base")
    if (roll := records.leading_roll(play.tabletop)) and roll.is_shown:
        log_roll(play, roll, "correct", Undo.ALONG, Why.CORRECTED)


def set_need(play: Play, need: int) -> None:
    """Correcting the leader's roll moves the base, from which every approach's need follows."""
    obstacle = records.progress_of(play.tabletop).obstacle
    assert obstacle and obstacle.approach
    needs = {obstacle.approach.need(base): base for base in range(MOST_NEED, 0, -1)}
    bounds = {"way": obstacle.approach.label, "least": min(needs), "most": max(needs)}
    require(need in needs, _("“%(way)s” needs %(least)d to %(most)d hits.") % bounds)
    set_base(play, obstacle, needs[need])


def offer(
    play: Play, obstacle: Obstacle, seat: Seat, what: str, way: Way, face: int | None
) -> None:
    own = obstacle.offer_of(seat.pk)
    require_current(not own or (own.what, own.way) != (what, way))
    party = records.party_of(play.tabletop)
    spend = partial(resources.offer, obstacle, party, seat.pk, what)
    _spend(play, spend, way, face, futile=resources.out_of_reach(obstacle, party))


def grant_idea(play: Play, obstacle: Obstacle, way: Way, face: int | None) -> None:
    require_current(Offer(None, IDEA, way, spent=True) not in obstacle.offers)
    party = records.party_of(play.tabletop)
    spend = partial(resources.grant_idea, obstacle, party)
    _spend(play, spend, way, face, futile=resources.out_of_reach(obstacle, party, with_idea=True))


def _spend(
    play: Play,
    spend: Callable[[Way, int | None], Step[Obstacle]],
    way: Way,
    face: int | None,
    *,
    futile: bool,
) -> None:
    """Spends a resource. A die in hindsight is thrown here, unless `face` gives a real one.

    That die is refused if it is `futile`: even a hit would not be enough.
    """
    roll = records.leading_roll(play.tabletop)
    counting = roll and roll.state == RollState.THROWN
    require(not counting, _("Wait until the hits have been counted."))
    if way is not Way.HINDSIGHT_DIE:
        flow.advance(play, spend(way, None))
        return
    allowed = face is None or play.by_gm or play.tabletop.options.real_dice
    require(allowed, _("Your GM wants the table to roll this die."))
    step = spend(way, face or dice.throw(1, chance.source)[0])
    require(not futile, _("One more die cannot reach the hits needed. Save it for later!"))
    assert roll and step.state.roll, "the rules sell this die only after the leader has thrown"
    rolls.add_die(play, roll, step.state.roll)
    flow.advance(play, step)
    rolls.log_added_die(play, roll, real=face is not None)


def withdraw(play: Play, obstacle: Obstacle, seat: Seat) -> None:
    require_current(obstacle.offer_of(seat.pk))
    flow.amend(play, news=())
    _revise(play, obstacle, resources.withdraw(obstacle, seat.pk), "withdraw", seat)


def end_with_spell(play: Play, obstacle: Obstacle, seat: Seat, what: str) -> None:
    require_current(obstacle.is_open)
    if (obstacle := flow.landed_first(play).obstacle or obstacle).is_open:
        party = records.party_of(play.tabletop)
        ended = resources.end_with_spell(obstacle, party, seat.pk, what)
        flow.advance(play, ended, "end-with-spell", seat)


def shift_share(play: Play, obstacle: Obstacle, seat: Seat, share: int) -> None:
    """The tap names the share that it asks for, so a second one moves nothing."""
    party = records.party_of(play.tabletop)
    now = aftermath.shares(obstacle, party).get(seat.pk, 0)
    require_current(obstacle.stage is Stage.SPLITTING and abs(share - now) == 1)
    shift = aftermath.take_more if share > now else aftermath.take_less
    _revise(play, obstacle, shift(obstacle, party, seat.pk), "share", seat)


def take_loss(play: Play, obstacle: Obstacle, seen: Sequence[int | None]) -> None:
    """`seen` is each hero's share, as it was on the screen."""
    require_current(obstacle.stage is Stage.SPLITTING)
    party = records.party_of(play.tabletop)
    now = list(aftermath.shares(obstacle, party).values())
    require(list(seen) == now, _("The shares have just changed. Take a look, then tap again."))
    flow.advance(play, aftermath.take_loss(obstacle, party), "take-loss")


def to_fight(play: Play, obstacle: Obstacle) -> None:
    fatigue, heroes = play.tabletop.options.fatigue, records.head_count(play.tabletop)
    _over, fight = aftermath.to_fight(obstacle, fatigue=fatigue, heroes=heroes)
    # The loss from a roll that has landed is shared first, as it stands.
    obstacle = flow.landed_first(play).obstacle or obstacle
    if obstacle.stage is Stage.SPLITTING:
        step = aftermath.take_loss(obstacle, records.party_of(play.tabletop))
        flow.save_party(play, step.party)
        flow.log_step(play, "take-loss", step.facts)
    flow.save_progress(play, records.Progress(fight=fight))
    flow.carry_on(play)
    flow.log_arrival(play, records.Arrival.FIGHT, fight.foes)
