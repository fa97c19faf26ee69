"""What a hero does on their turn, or between fights, and what a kept roll does."""

from django.utils.translation import gettext as _

from characters.rules.gold_glory import spells
from characters.rules.gold_glory.rolls import Roll as Dice
from characters.rules.gold_glory.spells import Spell
from characters.rules.refusal import Refused, require
from contests.actions import calling
from contests.actions.encounters import asking, flow, keeping, telling
from contests.models import Roll, Seat
from contests.play import Play, still
from contests.rules.gold_glory import aftermath, aid, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.fight import Fight
from contests.scene import open_roll
from contests.terms import gold_glory
from contests.terms.encounters import Part, part_of, party_of, state_of


def act(play: Play, fight: Fight, seat: Seat, key: str) -> None:
    party = party_of(play.scene)
    still(seat.pk in fight.heroes_to_act(party))
    deed = _chosen(seat, key, turns.deeds_for(fight, party, seat.pk))
    if task := turns.task_for(fight, party, deed):
        asking.ask(play, seat, task, Part(task.need, deed, in_fight=True))
        play.record("call")
    else:
        flow.advance(play, turns.resolve(fight, party, deed))


def aid_friend(play: Play, seat: Seat, key: str, version: int) -> None:
    """`version` is the sheet's, so that two taps never use two potions."""
    still(version == seat.hero.version)
    require(not play.scene.fighting, _("You are in a fight! Do it on your turn."))
    party = party_of(play.scene)
    deed = _chosen(seat, key, aid.deeds_for(party, seat.pk))
    if task := aid.task_for(party, deed):
        asking.ask(play, seat, task, Part(task.need, deed))
        play.record("call")
    else:
        _aid(play, deed, None, "deed")


def cast(play: Play, seat: Seat, spell: Spell, version: int) -> None:
    """A spell from the sheet is an ordinary roll, and its Mana is spent when that is kept."""
    require(not play.scene.fighting, _("You are in a fight! Do it on your turn."))
    require(version == seat.hero.version, _("Your sheet has just changed. Look, then tap."))
    deed, roll = Deed(Act.CAST, seat.pk, spell.value), open_roll(seat)
    if (part := part_of(roll)) and part.deed == deed:
        return
    require(not roll, _("Finish your roll first."))
    task = spells.spell_task(seat.hero.gold, spell)
    asking.ask(play, seat, task, Part(task.need, deed))
    play.record("call")


def _chosen(seat: Seat, key: str, on_offer: tuple[Deed, ...]) -> Deed:
    roll = open_roll(seat)
    still(not part_of(roll))
    require(not roll, _("Finish your roll first."))
    for deed in on_offer:
        if deed.key == key:
            return deed
    raise Refused(_("Things have changed, so you cannot do that now. Pick again!"))


def _aid(play: Play, deed: Deed, dice: Dice | None, kind: str) -> None:
    party, facts = aid.resolve(party_of(play.scene), deed, dice)
    keeping.keep_party(play, party)
    flow.carry_on(play)
    telling.record(play, kind, facts)


def think_again(play: Play, seat: Seat, roll: Roll) -> None:
    part = part_of(roll)
    chosen = part and not (part.deed and part.deed.act is Act.DEFEND)
    require(chosen, _("Only your GM can cancel this roll."))
    calling.cancel(play, roll)
    flow.carry_on(play)
    play.record("cancel", seat=seat)


def settle(play: Play, seat: Seat, roll: Roll, part: Part) -> None:
    """A roll whose moment has passed is kept, and does nothing."""
    state, party = state_of(play.scene), party_of(play.scene)
    dice, due = gold_glory.landed(roll), asking.task_now(play.scene, seat, part)
    calling.close(play, roll)
    if due and part.deed and not part.in_fight:
        _aid(play, part.deed, dice, "keep")
    elif due and part.deed and state.fight:
        thrown = gold_glory.terms_of(roll).task
        flow.advance(play, turns.resolve(state.fight, party, part.deed, dice, thrown), "keep")
    elif due and state.obstacle:
        flow.advance(play, aftermath.settle(state.obstacle, party), "keep")
    else:
        flow.carry_on(play)
        play.record("keep", seat=seat)
