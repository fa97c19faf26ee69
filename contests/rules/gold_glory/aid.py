"""Spells, items, moves and tending, which work the same in a fight and out of one."""

from collections.abc import Callable, Iterable, Iterator

from characters.rules.gold_glory import day, spells
from characters.rules.gold_glory.effects import Leave, Situation
from characters.rules.gold_glory.entries import require_owned
from characters.rules.gold_glory.gear import CONSUMABLES, consumable_named
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.moves import move_named
from characters.rules.gold_glory.pools import Task
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import _
from characters.rules.refusal import Refused, require
from contests.rules.gold_glory.deeds import Act, Deed, thrown
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.numbers import TEND_NEED
from contests.rules.gold_glory.party import Party, member, standing_member

ACTS = (Act.CAST, Act.ITEM, Act.MOVE, Act.TEND)


def deeds_for(party: Party, who: int) -> tuple[Deed, ...]:
    """All that the hero could do now, with no foe in sight."""
    return allowed(candidates(party, who), lambda deed: task_for(party, deed))


def task_for(party: Party, deed: Deed) -> Task | None:
    """What to roll, or None if it needs no roll. It refuses what cannot be done."""
    require(deed.act in ACTS, _("You can do that only in a fight."))
    hero = standing_member(party, deed.hero)
    friend = None if deed.friend is None else member(party, deed.friend)
    if deed.act is Act.CAST:
        if friend:
            day.require_hurt(friend)
        return spells.spell_task(hero, deed.spell)
    if deed.act is Act.TEND:
        return _tend_task(deed, friend)
    (_check_item if deed.act is Act.ITEM else _check_move)(deed, hero, friend)
    return None


def resolve(party: Party, deed: Deed, roll: Roll | None = None) -> tuple[Party, tuple[Fact, ...]]:
    task_for(party, deed)
    paid, fact = _paid(party[deed.hero], deed)
    party = {**party, deed.hero: paid}
    if deed.act is Act.CAST and not thrown(roll).result.succeeded:
        return party, (fact, Fact(Did.FIZZLED, deed.hero))
    if deed.friend is None:
        return party, (fact,)
    before = party[deed.friend]
    after = _aided(before, deed, roll)
    return {**party, deed.friend: after}, (fact, *_gains(deed.friend, before, after))


def candidates(party: Party, who: int) -> Iterator[Deed]:
    if who not in party:
        return
    hero = party[who]
    for friend in (None, *party):
        yield from (
            Deed(Act.CAST, who, size.value, friend=friend) for size in spells.castable(hero)
        )
        owned = (item for item in CONSUMABLES if hero.count(item.key))
        yield from (Deed(Act.ITEM, who, item.key, friend=friend) for item in owned)
        yield from (Deed(Act.MOVE, who, move.key, friend=friend) for move in hero.moves)
        yield Deed(Act.TEND, who, friend=friend)


def allowed(deeds: Iterable[Deed], attempt: Callable[[Deed], object]) -> tuple[Deed, ...]:
    def is_allowed(deed: Deed) -> bool:
        try:
            attempt(deed)
        except Refused:
            return False
        return True

    return tuple(filter(is_allowed, deeds))


def _tend_task(deed: Deed, friend: Hero | None) -> Task:
    if friend is None or deed.friend == deed.hero:
        raise Refused(_("Pick a friend to tend."))
    day.require_tendable(friend)
    day.require_hurt(friend)
    return Task(Skill.HEAL.usual_attribute, Skill.HEAL, TEND_NEED, Situation.TEND)


def _check_item(deed: Deed, hero: Hero, friend: Hero | None) -> None:
    item = consumable_named(deed.what)
    require_owned(hero.holdings, item)
    if friend is None:
        require(item.spell or item.escapes, _("Pick who it is for."))
        return
    require(not item.escapes, _("%(item)s cannot heal anyone.", item=item.name))
    if item.heals:
        day.require_hurt(friend)
    day.benefit(friend, item)


def _check_move(deed: Deed, hero: Hero, friend: Hero | None) -> None:
    move = move_named(deed.what)
    require(move in hero.moves, _("You have not learned %(move)s.", move=move.name))
    if friend is None:
        require(not move.restores, _("Pick who it is for."))
        require(isinstance(move.effect, Leave), _("%(move)s does not take a turn.", move=move.name))
        return
    require(move.restores, _("%(move)s cannot heal anyone.", move=move.name))
    require(
        move.for_friends or deed.friend == deed.hero,
        _("%(move)s works only on you.", move=move.name),
    )
    day.spend_move(hero, move.key)
    day.require_hurt(friend)


def _paid(hero: Hero, deed: Deed) -> tuple[Hero, Fact]:
    used = Fact(Did.USED, deed.hero, what=deed.what)
    if deed.act is Act.CAST:
        return spells.cast(hero, deed.spell), Fact(Did.SPENT_MANA, deed.hero, deed.spell.mana)
    if deed.act is Act.ITEM:
        return day.spend_item(hero, deed.what), used
    if deed.act is Act.MOVE:
        return day.spend_move(hero, deed.what) if move_named(deed.what).daily else hero, used
    return hero, Fact(Did.TENDED, deed.hero, friend=deed.friend)


def _aided(friend: Hero, deed: Deed, roll: Roll | None) -> Hero:
    if deed.act is Act.ITEM:
        return day.benefit(friend, consumable_named(deed.what))
    if deed.act is Act.TEND:
        return day.tend(friend, thrown(roll).hits)
    amount = deed.spell.worth if deed.act is Act.CAST else move_named(deed.what).restores
    return day.heal(friend, amount)


def _gains(who: int, before: Hero, after: Hero) -> Iterator[Fact]:
    if after.endurance > before.endurance:
        yield Fact(Did.HEALED, who, after.endurance - before.endurance)
    if after.mana > before.mana:
        yield Fact(Did.GOT_MANA, who, after.mana - before.mana)
    if before.taken_out and not after.taken_out:
        yield Fact(Did.CAME_ROUND, who)
