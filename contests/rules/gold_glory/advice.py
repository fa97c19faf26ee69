"""What to offer a hero first in a fight, so that a child who taps nothing else plays well."""

from functools import lru_cache

from characters.rules.gold_glory.pools import Pool, gather
from contests.rules.gold_glory import turns
from contests.rules.gold_glory.blows import Attack
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.odds import Odds, landings, pool_odds
from contests.rules.gold_glory.party import Party


def odds_of(fight: Fight, party: Party, deed: Deed) -> Odds | None:
    """With the bonus dice that are sure to fit, or None for a deed that needs no roll."""
    task = turns.task_for(fight, party, deed)
    return pool_odds(gather(party[deed.hero], task)) if task else None


def worth(fight: Fight, party: Party, deed: Deed) -> float:
    """The share of its foe that a deed is expected to knock down, times that foe's Damage.

    So it is better to finish a foe than to start on another, and to stop the one who hits hardest.
    """
    task = turns.task_for(fight, party, deed)
    if deed.foe is None or task is None:
        return 0
    pool, left = gather(party[deed.hero], task), fight.endurance[deed.foe]
    if deed.act is Act.ATTACK:
        share = _mean_damage(turns.attack_of(fight, party, deed), pool, left) / left
    elif deed.act is Act.CAST:
        share = float(pool_odds(pool).success) * min(1, deed.spell.worth / left)
    else:
        share = float(pool_odds(pool).success) * fight.is_wavering(deed.foe)
    return share * fight.foes[deed.foe].damage


@lru_cache(maxsize=4096)
def _mean_damage(attack: Attack, pool: Pool, left: int) -> float:
    """Damage past the `left` Endurance of the foe is wasted."""
    return float(sum(min(left, attack.damage_dealt(roll)) * odds for roll, odds in landings(pool)))


def best_first(fight: Fight, party: Party, deeds: list[Deed]) -> list[Deed]:
    return sorted(deeds, key=lambda deed: -worth(fight, party, deed))


def first_choice(fight: Fight, party: Party, deeds: tuple[Deed, ...]) -> Deed:
    """The hero's best attack, from the `deeds` of their turn.

    If that has almost no chance, it is a spell or a word that can beat a foe, or else helping a
    friend, or else running away.
    """

    def hopeful(*acts: Act) -> list[Deed]:
        each = ((deed, odds_of(fight, party, deed)) for deed in deeds if deed.act in acts)
        return best_first(fight, party, [deed for deed, odds in each if odds and not odds.hopeless])

    if attacks := hopeful(Act.ATTACK):
        return attacks[0]
    others = [deed for deed in hopeful(Act.CAST, Act.TALK) if worth(fight, party, deed)]
    helps = [deed for deed in deeds if deed.act is Act.HELP]
    helps.sort(key=lambda deed: deed.friend in fight.acted)
    return (*others, *helps, *hopeful(Act.FLEE), deeds[-1])[0]
