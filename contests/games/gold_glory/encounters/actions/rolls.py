"""An encounter's rolls are ordinary ones. This keeps them in step with what the rules ask for."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.gold_glory.pools import Source, Task
from characters.rules.gold_glory.rolls import Roll as Dice
from characters.rules.refusal import Refused, require
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop, Title, open_roll
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.rolls import records as roll_records
from contests.models import Roll, RollState, Seat, Undo
from contests.rolls.actions import call_roll, cancel_roll, close_roll, log_roll
from contests.rolls.records import Picks, Why
from contests.rules.gold_glory import aid, planning, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.obstacle import Stage


def ask(play: Play, seat: Seat, task: Task, part: roll_records.Part) -> None:
    """The seat must have no open roll."""
    terms = _terms(play, task, part)
    call_roll(play, seat, terms, Title(), Picks(terms.opening_keys(seat.hero.gold)))


def match_rolls(play: Play) -> None:
    """Brings each open roll up to date, and then asks for any that is owed."""
    for seat, roll, part in list(records.open_parts(play.tabletop)):
        _match(play, seat, roll, _retargeted(records.progress_of(play.tabletop), part))
    for who, deed in _owed(records.progress_of(play.tabletop)):
        seat, part = play.tabletop.seats[who], roll_records.Part(0, deed, in_fight=bool(deed))
        if not open_roll(seat) and (task := task_now(play.tabletop, seat, part)):
            ask(play, seat, task, part)


def task_now(tabletop: Tabletop, seat: Seat, part: roll_records.Part) -> Task | None:
    """What the rules would have this hero roll now, or None if the moment has passed."""
    progress, party = records.progress_of(tabletop), records.party_of(tabletop)
    try:
        if not part.deed:
            return _leaders_task(tabletop, progress, seat)
        if part.in_fight:
            return turns.task_for(progress.fight, party, part.deed) if progress.fight else None
        return None if records.is_fighting(tabletop) else aid.task_for(party, part.deed)
    except Refused:
        return None


def release(play: Play, roll: Roll) -> None:
    """Makes the roll count for nothing in the encounter."""
    play.change(roll, terms=plain(replace(roll_records.terms_of(roll), part=None)))


def add_die(play: Play, roll: Roll, dice: Dice) -> None:
    """`dice` are those of the roll, and then the die bought in hindsight."""
    called, was = roll_records.terms_of(roll), roll_records.result_of(roll)
    extra = roll_records.BonusDice("hindsight", Source.SCENE)
    play.change(
        roll,
        terms=plain(replace(called, fixed=(*called.fixed, extra))),
        result=plain(replace(was, bonuses=(*was.bonuses, extra))),
        faces=[die.face for die in dice.dice],
    )
    seat = play.tabletop.seats[roll.seat_id]
    play.change(roll, result=plain(roll_records.judged(seat, roll, roll.faces)))


def log_added_die(play: Play, roll: Roll, *, real: bool) -> None:
    entry = roll_records.ThrewMore((roll.faces[-1],), real, in_hindsight=True)
    play.record("hindsight", entry, seat=play.tabletop.seats[roll.seat_id], undo=Undo.ALONG)
    log_roll(play, roll, "correct", Undo.ALONG, Why.MORE_DICE)


def _leaders_task(tabletop: Tabletop, progress: records.Progress, seat: Seat) -> Task | None:
    obstacle = progress.obstacle
    if not obstacle or obstacle.leader != seat.pk:
        return None
    if obstacle.stage is Stage.ROLLED and obstacle.need and seat.roll:
        return replace(roll_records.terms_of(seat.roll).task, need=obstacle.need)
    return planning.task(obstacle, records.party_of(tabletop))


def _owed(progress: records.Progress) -> Iterator[tuple[int, Deed | None]]:
    """The rolls that a hero does not choose: the leader's, and each defence."""
    if progress.obstacle and progress.obstacle.leader:
        yield progress.obstacle.leader, None
    for aim in progress.fight.aims if progress.fight else ():
        yield aim.hero, Deed(Act.DEFEND, aim.hero, foe=aim.foe)


def _retargeted(progress: records.Progress, part: roll_records.Part) -> roll_records.Part:
    """If a friend gets there first, a blow goes on to another foe of the same kind."""
    fight, deed = progress.fight, part.deed
    if not (fight and deed) or deed.act is Act.DEFEND or deed.foe in (None, *fight.foes_up):
        return part
    twins = (foe for foe in fight.foes_up if fight.foes[foe] == fight.foes[deed.foe or 0])
    return replace(part, deed=replace(deed, foe=next(twins, deed.foe)))


def _match(play: Play, seat: Seat, roll: Roll, part: roll_records.Part) -> None:
    task, called = task_now(play.tabletop, seat, part), roll_records.terms_of(roll)
    if task is None:
        # Dice that are being counted have yet to be shown, and a spell's have yet to be paid for.
        is_spell = part.deed and part.deed.act in aid.ACTS
        if roll.state == RollState.CALLED or (roll.state == RollState.REVEALED and not is_spell):
            _drop(play, roll)
        return
    if roll.state != RollState.CALLED:
        # Once a deed's dice have landed, the rules can no longer change what it needs.
        task = replace(called.task, need=part.need) if part.deed else task
    elif (task.skill, task.situation) != (called.skill, called.situation):
        # The ticks were for another roll.
        _drop(play, roll)
        ask(play, seat, task, part)
        return
    need = called.need if task.need == part.need else task.need
    play.change(roll, terms=plain(replace(_terms(play, task, part), need=need)))
    if roll.state != RollState.CALLED and need != called.need:
        play.change(roll, result=plain(roll_records.judged(seat, roll, roll.faces)))


def _drop(play: Play, roll: Roll) -> None:
    """Dice that have landed stay on the stage."""
    (cancel_roll if roll.state == RollState.CALLED else close_roll)(play, roll)
    release(play, roll)
    play.touch(topics.STAGE)


def _terms(play: Play, task: Task, part: roll_records.Part) -> roll_records.Terms:
    return roll_records.Terms(
        task.attribute,
        task.skill,
        task.need,
        situation=task.situation,
        fixed=roll_records.BonusDice.of(task.fixed),
        part=replace(part, need=task.need),
        purpose=_purpose(records.progress_of(play.tabletop), part.deed),
    )


def _purpose(progress: records.Progress, deed: Deed | None) -> roll_records.Purpose:
    if deed is None:
        return roll_records.Purpose(progress.obstacle.approach if progress.obstacle else None)
    foe = None if deed.foe is None else roll_records.FoeName.of(progress.foes, deed.foe)
    spell = deed.spell if deed.act is Act.CAST else None
    return roll_records.Purpose(act=deed.act, foe=foe, spell=spell, heals=deed.friend is not None)


def chosen_deed(seat: Seat, key: str, on_offer: tuple[Deed, ...]) -> Deed:
    roll = open_roll(seat)
    require_current(not roll_records.part_of(roll))
    require(not roll, _("Finish your roll first."))
    for deed in on_offer:
        if deed.key == key:
            return deed
    raise Refused(_("Things have changed, so you cannot do that now. Pick again!"))
