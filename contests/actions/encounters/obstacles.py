"""An obstacle at the table, from the party's plan to sharing the loss."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from characters import chance
from characters.rules import dice
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import require
from contests.actions.encounters import asking, flow, keeping, telling
from contests.models import RollState, Seat
from contests.play import Play, still
from contests.rules.gold_glory import aftermath, planning, resources
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.obstacle import IDEA, Obstacle, Offer, Stage, Way, meet
from contests.rules.gold_glory.party import Step, standing
from contests.terms.encounters import State, leading_roll, party_of, state_of


def begin(play: Play, foes: Sequence[Foe], base: int | None, *, ambush: bool) -> None:
    flow.begin(play, State(meet(foes, party_of(play.scene), base=base, ambush=ambush)))


def named(play: Play, pk: int) -> Obstacle:
    obstacle = keeping.named(play, pk).obstacle
    still(obstacle)
    assert obstacle
    return obstacle


def _revise(play: Play, before: Obstacle, after: Obstacle) -> None:
    still(after != before)
    flow.advance(play, Step(after, party_of(play.scene)))


def choose(play: Play, obstacle: Obstacle, approach: Approach) -> None:
    """A hero who stands alone needs no vote to lead."""
    party, chosen = party_of(play.scene), planning.choose(obstacle, approach)
    able = list(standing(party))
    if len(able) == 1 and chosen.leader != able[0]:
        chosen = planning.lead(chosen, party, able[0])
    _revise(play, obstacle, chosen)


def lead(play: Play, obstacle: Obstacle, seat: Seat, skill: Skill | None) -> None:
    party = party_of(play.scene)
    free = play.by_gm or obstacle.leader == seat.pk or obstacle.leader not in standing(party)
    require(free, _("A friend is the leader now. You can help!"))
    require(obstacle.approach, _("Pick a way to go in first."))
    _revise(play, obstacle, planning.lead(obstacle, party, seat.pk, skill))


def help_out(play: Play, obstacle: Obstacle, seat: Seat) -> None:
    _revise(play, obstacle, planning.help_out(obstacle, party_of(play.scene), seat.pk))


def step_back(play: Play, obstacle: Obstacle, seat: Seat) -> None:
    _revise(play, obstacle, planning.step_back(obstacle, seat.pk))


def set_base(play: Play, obstacle: Obstacle, base: int) -> None:
    _revise(play, obstacle, planning.set_base(obstacle, base))
    if (roll := leading_roll(play.scene)) and roll.is_shown:
        asking.tell_again(play, roll, _("got a new target, and so "))


def set_need(play: Play, need: int) -> None:
    """Correcting the leader's roll moves the base, so that every card still tells the truth."""
    obstacle = state_of(play.scene).obstacle
    assert obstacle and obstacle.approach
    needs = {obstacle.approach.need(base): base for base in range(MOST_NEED, 0, -1)}
    bounds = {"way": obstacle.approach.label, "least": min(needs), "most": max(needs)}
    require(need in needs, _("“%(way)s” needs %(least)d to %(most)d hits.") % bounds)
    set_base(play, obstacle, needs[need])


def offer(
    play: Play, obstacle: Obstacle, seat: Seat, what: str, way: Way, real: int | None
) -> None:
    own = obstacle.offer_of(seat.pk)
    still(not own or (own.what, own.way) != (what, way))
    face = _extra_face(play, way, real)
    step = resources.offer(obstacle, party_of(play.scene), seat.pk, what, way, face)
    _spend(play, way, step, real=real is not None)


def grant_idea(play: Play, obstacle: Obstacle, way: Way, real: int | None) -> None:
    still(Offer(None, IDEA, way, spent=True) not in obstacle.offers)
    face = _extra_face(play, way, real)
    step = resources.grant_idea(obstacle, party_of(play.scene), way, face)
    _spend(play, way, step, real=real is not None)


def _extra_face(play: Play, way: Way, real: int | None) -> int | None:
    roll = leading_roll(play.scene)
    counting = roll and roll.state == RollState.THROWN
    require(not counting, _("Wait until the hits have been counted."))
    if way is not Way.HINDSIGHT_DIE:
        return None
    allowed = real is None or play.by_gm or play.scene.options.real_dice
    require(allowed, _("Your GM wants the table to roll this die."))
    return real or dice.throw(1, chance.source)[0]


def _spend(play: Play, way: Way, step: Step[Obstacle], *, real: bool) -> None:
    roll = leading_roll(play.scene)
    if roll and step.state.roll and way is Way.HINDSIGHT_DIE:
        asking.add_die(play, roll, step.state.roll)
        flow.advance(play, step)
        asking.tell_of_die(play, roll, real=real)
    else:
        flow.advance(play, step)


def withdraw(play: Play, obstacle: Obstacle, seat: Seat) -> None:
    still(obstacle.offer_of(seat.pk))
    keeping.amend(play, news=())
    _revise(play, obstacle, resources.withdraw(obstacle, seat.pk))


def end_with_spell(play: Play, obstacle: Obstacle, seat: Seat, what: str) -> None:
    still(obstacle.is_open)
    flow.advance(play, resources.end_with_spell(obstacle, party_of(play.scene), seat.pk, what))


def shift_share(play: Play, obstacle: Obstacle, seat: Seat, wanted: int) -> None:
    """The tap names the share that it asks for, so a second one moves nothing."""
    party = party_of(play.scene)
    now = aftermath.shares(obstacle, party).get(seat.pk, 0)
    still(obstacle.stage is Stage.SPLITTING and abs(wanted - now) == 1)
    shift = aftermath.take_more if wanted > now else aftermath.take_less
    _revise(play, obstacle, shift(obstacle, party, seat.pk))


def take_loss(play: Play, obstacle: Obstacle, seen: str) -> None:
    still(obstacle.stage is Stage.SPLITTING)
    party = party_of(play.scene)
    now = " ".join(map(str, aftermath.shares(obstacle, party).values()))
    require(seen == now, _("The shares have just changed. Take a look, then tap again."))
    flow.advance(play, aftermath.take_loss(obstacle, party))


def call_off(play: Play, obstacle: Obstacle) -> None:
    still(obstacle.is_open)
    called_off = (Fact(Did.CALLED_OFF),)
    flow.advance(play, Step(aftermath.cancel(obstacle), party_of(play.scene), called_off))


def to_fight(play: Play, obstacle: Obstacle) -> None:
    _over, fight = aftermath.to_fight(obstacle, fatigue=play.scene.options.fatigue)
    keeping.keep_state(play, state := State(fight=fight))
    flow.carry_on(play)
    telling.record_meeting(play, state)
