"""Whose turn it is, the GM's part in a fight, and how it ends."""

from dataclasses import replace
from itertools import cycle

from characters.rules.gold_glory import day
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.fight import (
    Aim,
    Ending,
    Fight,
    Side,
    foe_harmed,
    require_foe_up,
    require_open,
)
from contests.rules.gold_glory.party import Party, Step


def carry_on(fight: Fight, party: Party, *facts: Fact) -> Step[Fight]:
    """Passes the turn, or ends the fight, if that is due. Call it too when the party changes."""
    if not fight.is_open or not party:
        return Step(fight, party, facts)
    up = fight.heroes_up(party)
    live = tuple(aim for aim in fight.aims if aim.hero in up and aim.foe in fight.foes_up)
    fight = replace(fight, aims=live)
    if not fight.foes_up:
        return _end(fight, party, Ending.WON, facts)
    if not up:
        someone_fled = any(who in party for who in fight.fled)
        return _end(fight, party, Ending.GOT_AWAY if someone_fled else Ending.BEATEN, facts)
    if fight.heroes_to_act(party) or fight.foes_to_act:
        return Step(fight, party, facts)
    if fight.turn is Side.HEROES and not fight.is_ambush_round:
        return _foes_turn(fight, party, facts)
    return _next_round(fight, party, facts)


def aim(fight: Fight, party: Party, foe: int, who: int) -> Step[Fight]:
    """The GM picks a foe's target, and may pick again until the hero has defended."""
    _require_foe_to_act(fight, foe)
    require(who in fight.heroes_up(party), _("That hero is not in the fight now."))
    aims = (*(other for other in fight.aims if other.foe != foe), Aim(foe, who))
    return Step(replace(fight, aims=aims), party, (Fact(Did.AIMED, who, foe=foe),))


def suggested_aims(fight: Fight, party: Party) -> tuple[Aim, ...]:
    """Spreads the foes over the heroes, starting with whoever has the most Endurance."""
    aimed_at = [each.hero for each in fight.aims]
    up = sorted(
        fight.heroes_up(party), key=lambda who: (aimed_at.count(who), -party[who].endurance)
    )
    return tuple(map(Aim, fight.foes_to_aim, cycle(up)))


def skip_foe(fight: Fight, party: Party, foe: int) -> Step[Fight]:
    _require_foe_to_act(fight, foe)
    return carry_on(foe_done(fight, foe), party, Fact(Did.FOE_WAITED, foe=foe))


def dismiss_foe(fight: Fight, party: Party, foe: int) -> Step[Fight]:
    """The foe runs off or gives up."""
    require_open(fight)
    require_foe_up(fight, foe)
    gone = foe_harmed(fight, foe, fight.endurance[foe])
    return carry_on(gone, party, Fact(Did.FOE_OUT, foe=foe))


def call_off(fight: Fight, party: Party) -> Step[Fight]:
    require_open(fight)
    return _end(fight, party, Ending.CALLED_OFF, ())


def foe_done(fight: Fight, foe: int) -> Fight:
    aims = tuple(other for other in fight.aims if other.foe != foe)
    return replace(fight, aims=aims, foes_acted=(*fight.foes_acted, foe))


def _require_foe_to_act(fight: Fight, foe: int) -> None:
    require_open(fight)
    require_foe_up(fight, foe)
    require(foe in fight.foes_to_act, _("It is not that foe’s turn."))


def _foes_turn(fight: Fight, party: Party, facts: tuple[Fact, ...]) -> Step[Fight]:
    stalled = tuple(foe for foe in fight.stalled if foe in fight.foes_up)
    theirs = replace(fight, turn=Side.FOES, foes_acted=stalled, stalled=())
    return carry_on(theirs, party, *facts, *(Fact(Did.FOE_STALLED, foe=foe) for foe in stalled))


def _next_round(fight: Fight, party: Party, facts: tuple[Fact, ...]) -> Step[Fight]:
    drained = {who: day.wear_down(party[who], 1) for who in _drained(fight, party)}
    fresh = replace(fight, round=fight.round + 1, turn=Side.HEROES, acted=(), foes_acted=())
    drains = (Fact(Did.DRAINED, who, 1) for who in drained)
    return Step(fresh, {**party, **drained}, (*facts, *drains, Fact(Did.ROUND, amount=fresh.round)))


def _drained(fight: Fight, party: Party) -> list[int]:
    """Armour drains as a round ends. The ambush round is free."""
    if not fight.fatigue or fight.is_ambush_round:
        return []
    return [
        who
        for who, hero in fight.present(party).items()
        if (interval := hero.as_worn(hero.armour, fight.balance).drain_rounds)
        and hero.endurance
        and fight.round % interval == 0
    ]


def _end(fight: Fight, party: Party, ending: Ending, facts: tuple[Fact, ...]) -> Step[Fight]:
    woken = {who: day.come_round(hero) for who, hero in party.items() if hero.taken_out}
    facts = (*facts, Fact(Did(ending.value)), *(Fact(Did.CAME_ROUND, who) for who in woken))
    return Step(replace(fight, ending=ending, aims=(), helped=()), {**party, **woken}, facts)
