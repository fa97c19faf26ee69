"""An encounter's rolls are ordinary ones. This keeps them to just what the rules are asking for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.gold_glory import pools
from characters.rules.gold_glory.pools import Bonus, Source, Task
from characters.rules.gold_glory.rolls import Roll as Dice
from characters.rules.refusal import Refused
from contests import topics
from contests.actions import calling
from contests.actions.gold_glory import results
from contests.models import Roll, RollState, Seat, Undo
from contests.play import Play
from contests.rules.gold_glory import aid, planning, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.foes import foe_labels
from contests.rules.gold_glory.obstacle import Stage
from contests.scene import Scene, open_roll
from contests.terms.encounters import Part, State, open_parts, party_of, state_of
from contests.terms.gold_glory import Terms, pool, terms_of


def ask(play: Play, seat: Seat, task: Task, part: Part) -> None:
    """The seat has no open roll."""
    sure = list(pools.sure_keys(seat.hero.gold, task))
    title = _title(state_of(play.scene), part.deed)
    calling.call(play, seat, _terms(task, part), title, picks={"helps": sure})


def match_rolls(play: Play) -> None:
    for seat, roll, part in list(open_parts(play.scene)):
        _match(play, seat, roll, _retargeted(state_of(play.scene), part))
    for who, deed in _owed(state_of(play.scene)):
        seat, part = play.scene.seats[who], Part(0, deed, in_fight=bool(deed))
        if not open_roll(seat) and (task := task_now(play.scene, seat, part)):
            ask(play, seat, task, part)


def task_now(scene: Scene, seat: Seat, part: Part) -> Task | None:
    """What the rules would have this hero roll now, or None if the moment has passed."""
    state, party = state_of(scene), party_of(scene)
    try:
        if not part.deed:
            return _leaders_task(scene, state, seat)
        if part.in_fight:
            return turns.task_for(state.fight, party, part.deed) if state.fight else None
        return None if scene.fighting else aid.task_for(party, part.deed)
    except Refused:
        return None


def release(play: Play, roll: Roll) -> None:
    """The roll no longer counts for anything."""
    play.change(roll, terms=roll.terms | {"part": None})


def add_die(play: Play, roll: Roll, dice: Dice) -> None:
    """`dice` are those of the roll, and then the die bought in hindsight."""
    extra = plain(Bonus("hindsight", _("Used after"), Source.SCENE))
    play.change(
        roll,
        terms=roll.terms | {"fixed": [*roll.terms["fixed"], extra]},
        result=roll.result | {"bonuses": [*roll.result["bonuses"], extra]},
        faces=[die.face for die in dice.dice],
    )
    _judge_again(play, roll)


def tell_of_die(play: Play, roll: Roll, *, real: bool) -> None:
    seat, die = play.scene.seats[roll.seat_id], results.fresh(roll.faces[-1:], real=real)
    play.record("hindsight", _("got one more die"), seat=seat, undo=Undo.ALONG, **die)
    tell_again(play, roll, _("then "))


def tell_again(play: Play, roll: Roll, lead: str) -> None:
    play.change(play.table, stage=roll.pk)
    play.touch(topics.STAGE)
    calling.tell(play, play.scene.seats[roll.seat_id], roll, "correct", Undo.ALONG, lead)


def _leaders_task(scene: Scene, state: State, seat: Seat) -> Task | None:
    obstacle = state.obstacle
    if not obstacle or obstacle.leader != seat.pk:
        return None
    if obstacle.stage is Stage.ROLLED and obstacle.need and seat.roll:
        return replace(terms_of(seat.roll).task, need=obstacle.need)
    return planning.task(obstacle, party_of(scene))


def _owed(state: State) -> Iterator[tuple[int, Deed | None]]:
    """The rolls that a hero does not choose: the leader's, and each defence."""
    if state.obstacle and state.obstacle.leader:
        yield state.obstacle.leader, None
    for aim in state.fight.aims if state.fight else ():
        yield aim.hero, Deed(Act.DEFEND, aim.hero, foe=aim.foe)


def _retargeted(state: State, part: Part) -> Part:
    """If a friend gets there first, a blow goes on to another foe of the same kind."""
    fight, deed = state.fight, part.deed
    if not (fight and deed) or deed.act is Act.DEFEND or deed.foe in (None, *fight.foes_up):
        return part
    twins = (foe for foe in fight.foes_up if fight.foes[foe] == fight.foes[deed.foe or 0])
    return replace(part, deed=replace(deed, foe=next(twins, deed.foe)))


def _match(play: Play, seat: Seat, roll: Roll, part: Part) -> None:
    task, called = task_now(play.scene, seat, part), terms_of(roll)
    if task is None:
        _drop(play, roll)
        return
    if roll.state != RollState.CALLED:
        task = task if not part.deed else replace(called.task, need=part.need)
    elif (task.skill, task.situation) != (called.skill, called.situation):
        # The ticks were for another roll.
        _drop(play, roll)
        ask(play, seat, task, part)
        return
    need = called.need if task.need == part.need else task.need
    title = _title(state_of(play.scene), part.deed)
    play.change(roll, terms=_terms(task, part) | {"need": need}, title=title)
    if roll.state != RollState.CALLED and need != called.need:
        _judge_again(play, roll)


def _drop(play: Play, roll: Roll) -> None:
    """Dice that have landed stay on the stage."""
    (calling.cancel if roll.state == RollState.CALLED else calling.close)(play, roll)
    release(play, roll)
    play.touch(topics.STAGE)


def _judge_again(play: Play, roll: Roll) -> None:
    thrown, rerolled = pool(play.scene.seats[roll.seat_id], roll), roll.result["rerolled"]
    play.change(roll, result=results.result(terms_of(roll), thrown, roll.faces, rerolled=rerolled))


def _terms(task: Task, part: Part) -> dict[str, Any]:
    terms = Terms(task.attribute, task.skill, task.need, situation=task.situation, fixed=task.fixed)
    return dict(plain(terms), part=plain(replace(part, need=task.need)))


def _title(state: State, deed: Deed | None) -> str:
    """A title reaches the log, so it names no hero."""
    if deed is None:
        return state.obstacle.approach.label if state.obstacle and state.obstacle.approach else ""
    foe = "" if deed.foe is None else foe_labels(state.foes)[deed.foe]
    spell = _("%(spell)s at %(foe)s") if foe else _("%(spell)s to heal") if deed.friend else ""
    titles = {
        Act.ATTACK: _("Attack %(foe)s"),
        Act.DEFEND: _("Defend against %(foe)s"),
        Act.TEND: _("Tend a friend"),
        Act.FLEE: _("Run away"),
        Act.CAST: spell or "%(spell)s",
    }
    return titles[deed.act] % {"foe": foe, "spell": deed.label}
