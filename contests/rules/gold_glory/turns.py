"""A hero's deed in a fight: `task_for` says what to roll, and `resolve` applies the dice."""

from collections.abc import Iterator
from dataclasses import replace

from characters.rules.gold_glory import day, spells
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.gear import CONSUMABLES, consumable_named
from characters.rules.gold_glory.numbers import MOST_HELPERS
from characters.rules.gold_glory.pools import Source, Task, helpers_bonus
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.gold_glory import aid, blows
from contests.rules.gold_glory.deeds import Act, Deed, thrown
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.fight import Aim, Fight, foe_harmed, require_foe_up, require_open
from contests.rules.gold_glory.numbers import FLEE_NEED
from contests.rules.gold_glory.party import Party, Step, standing_member
from contests.rules.gold_glory.rounds import carry_on, foe_done

_FLEE = Task(Skill.ATHLETICS.usual_attribute, Skill.ATHLETICS, FLEE_NEED, Situation.FLEE)
_AT_A_FOE = (Act.ATTACK, Act.DEFEND, Act.CAST, Act.TALK)


def deeds_for(fight: Fight, party: Party, who: int) -> tuple[Deed, ...]:
    """All that the hero can do now: their choices on their turn, or the defences that they owe."""
    if who not in fight.heroes_to_act(party):
        each = (Deed(Act.DEFEND, who, foe=aim.foe) for aim in fight.aims if aim.hero == who)
        return aid.allowed(each, lambda deed: task_for(fight, party, deed))
    return aid.allowed(_candidates(fight, party, who), lambda deed: task_for(fight, party, deed))


def task_for(fight: Fight, party: Party, deed: Deed) -> Task | None:
    """What to roll, or None if it needs no roll. It refuses what cannot be done."""
    _require_turn(fight, party, deed)
    _require_target(fight, party, deed)
    known = fight.balance.talk_and_ideas or deed.act not in (Act.TALK, Act.IDEA)
    require(known, _("This fight is played by the older rules."))
    task = _bare_task(fight, party, deed)
    return task and replace(task, fixed=helpers_bonus(fight.helped.count(deed.hero)))


def resolve(
    fight: Fight, party: Party, deed: Deed, roll: Roll | None = None, task: Task | None = None
) -> Step[Fight]:
    """Pass the `task` that was thrown, and help that came after the throw is kept for next time."""
    due = task_for(fight, party, deed)
    fight = _help_used(fight, deed.hero, task or due)
    if deed.act is Act.DEFEND:
        step = _defend(fight, party, deed, thrown(roll))
    else:
        step = _act(replace(fight, acted=(*fight.acted, deed.hero)), party, deed, roll)
    return carry_on(step.state, step.party, *step.facts)


def may_change_weapon(fight: Fight, party: Party, who: int) -> bool:
    locked = fight.is_open and fight.balance.fights_lock_sheets
    return not locked or who in fight.heroes_to_act(party)


def _candidates(fight: Fight, party: Party, who: int) -> Iterator[Deed]:
    """An idea is not among them, because it is the GM who says what it needs."""
    for foe in fight.foes_up:
        ways = blows.attacks(party[who], fight.balance)
        yield from (Deed(Act.ATTACK, who, way, foe) for way in ways)
        if fight.is_wavering(foe) or foe not in fight.stalled:
            yield Deed(Act.TALK, who, foe=foe)
        yield from (Deed(Act.CAST, who, size.value, foe) for size in spells.castable(party[who]))
        yield from (Deed(Act.ITEM, who, item.key, foe) for item in CONSUMABLES if item.harms)
    yield from aid.candidates(fight.present(party), who)
    yield from (Deed(Act.HELP, who, friend=friend) for friend in fight.heroes_up(party))
    yield from (Deed(Act.FLEE, who), Deed(Act.WAIT, who))


def _require_turn(fight: Fight, party: Party, deed: Deed) -> None:
    require_open(fight)
    standing_member(party, deed.hero)
    require(deed.hero not in fight.fled, _("You got away from this fight."))
    if deed.act is Act.DEFEND:
        aimed = deed.foe is not None and Aim(deed.foe, deed.hero) in fight.aims
        require(aimed, _("That foe is not going for you now."))
    else:
        require(deed.hero in fight.heroes_to_act(party), _("It is not your turn just now."))


def _require_target(fight: Fight, party: Party, deed: Deed) -> None:
    require(deed.foe is None or deed.friend is None, _("Pick a foe or a friend, but not both."))
    require(deed.friend not in fight.fled, _("That friend got away from this fight."))
    if deed.foe is not None or deed.act in (Act.ATTACK, Act.TALK):
        require_foe_up(fight, deed.foe)
        harms = deed.act is Act.ITEM and consumable_named(deed.what).harms
        require(harms or deed.act in _AT_A_FOE, _("That is not for a foe."))
    if deed.act is Act.HELP:
        up = deed.friend != deed.hero and deed.friend in fight.heroes_up(party)
        require(up, _("Pick a friend who is still in the fight."))
        require(fight.helped.count(deed.friend) < MOST_HELPERS, _("That friend has lots of help."))


def _bare_task(fight: Fight, party: Party, deed: Deed) -> Task | None:
    if deed.act in aid.ACTS:
        return aid.task_for(party, deed)
    if deed.foe is None:
        return _FLEE if deed.act is Act.FLEE else None
    foe = fight.foes[deed.foe]
    if deed.act is Act.ATTACK:
        return attack_of(fight, party, deed).task(foe)
    if deed.act is Act.TALK:
        return blows.talk_task(foe, fight.balance)
    return blows.defence_task(party[deed.hero], foe)


def attack_of(fight: Fight, party: Party, deed: Deed) -> blows.Attack:
    ways = blows.attacks(party[deed.hero], fight.balance)
    require(deed.what in ways, _("You cannot attack that way with this weapon."))
    return ways[deed.what]


def _help_used(fight: Fight, who: int, task: Task | None) -> Fight:
    used = sum(bonus.dice for bonus in task.fixed if bonus.source is Source.HELPERS) if task else 0
    others = tuple(other for other in fight.helped if other != who)
    return (
        replace(fight, helped=others + (who,) * (fight.helped.count(who) - used)) if used else fight
    )


def _act(fight: Fight, party: Party, deed: Deed, roll: Roll | None) -> Step[Fight]:
    who = deed.hero
    if deed.act in aid.ACTS:
        return _use(fight, party, deed, roll)
    if deed.act is Act.ATTACK:
        damage = attack_of(fight, party, deed).damage_dealt(thrown(roll))
        return _strike(Step(fight, party), deed, damage)
    if deed.act is Act.TALK:
        return _talk(fight, party, deed, thrown(roll))
    if deed.act is Act.HELP and deed.friend is not None:
        helped = replace(fight, helped=(*fight.helped, deed.friend))
        return Step(helped, party, (Fact(Did.HELPED, who, friend=deed.friend),))
    if deed.act is Act.FLEE and thrown(roll).result.succeeded:
        return _flee(Step(fight, party), who)
    did = {Act.FLEE: Did.STUCK, Act.IDEA: Did.TRIED_IDEA}.get(deed.act, Did.WAITED)
    return Step(fight, party, (Fact(did, who),))


def _talk(fight: Fight, party: Party, deed: Deed, roll: Roll) -> Step[Fight]:
    foe = deed.foe or 0
    if not roll.result.succeeded:
        did = Did.IGNORED
    elif fight.is_wavering(foe):
        fight, did = foe_harmed(fight, foe, fight.endurance[foe]), Did.TALKED_ROUND
    else:
        fight, did = replace(fight, stalled=tuple(sorted({*fight.stalled, foe}))), Did.STALLED
    return Step(fight, party, (Fact(did, deed.hero, foe=foe),))


def _use(fight: Fight, party: Party, deed: Deed, roll: Roll | None) -> Step[Fight]:
    step = Step(fight, *aid.resolve(party, deed, roll))
    if deed.act is Act.ITEM:
        item = consumable_named(deed.what)
        return _flee(step, deed.hero) if item.escapes else _strike(step, deed, item.harms)
    if deed.act is Act.CAST and thrown(roll).result.succeeded:
        return _strike(step, deed, deed.spell.worth)
    return step


def _strike(step: Step[Fight], deed: Deed, damage: int) -> Step[Fight]:
    if deed.foe is None:
        return step
    fight = foe_harmed(step.state, deed.foe, damage)
    facts = [Fact(Did.STRUCK if damage else Did.MISSED, deed.hero, damage, foe=deed.foe)]
    facts += [] if fight.endurance[deed.foe] else [Fact(Did.FOE_OUT, foe=deed.foe)]
    return Step(fight, step.party, (*step.facts, *facts))


def _flee(step: Step[Fight], who: int) -> Step[Fight]:
    fight = replace(step.state, fled=(*step.state.fled, who))
    return Step(fight, step.party, (*step.facts, Fact(Did.FLED, who)))


def _defend(fight: Fight, party: Party, deed: Deed, roll: Roll) -> Step[Fight]:
    who, foe, hero = deed.hero, deed.foe or 0, party[deed.hero]
    after = day.harm(hero, blows.harm_taken(hero, fight.foes[foe], roll))
    lost = hero.endurance - after.endurance
    unhurt = Did.DODGED if roll.result.succeeded else Did.ARMOUR_HELD
    did = Did.TAKEN_OUT if after.taken_out else Did.LOST if lost else unhurt
    return Step(foe_done(fight, foe), {**party, who: after}, (Fact(did, who, lost, foe=foe),))
