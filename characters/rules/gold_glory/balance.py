"""The numbers that we have tuned. A table stores the record that it plays by.

Each default is the first release's number, so that a table, an encounter or a caller from then
plays as it did. Tune a number by changing `LATEST`, and never by changing a default.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Balance:
    # The hits that a call needs, unless the GM changes it.
    usual_need: int = 2
    # Glory for a skill rank, times the new rank.
    skill_price: int = 2
    # The Gold suggested for a worthy goal.
    worthy_gold: int = 60

    # For each point of Threat, a foe has this much Endurance, and this much more for each hero.
    foe_endurance: int = 3
    foe_endurance_per_hero: int = 0
    # Whether an obstacle's suggested base is at least the strongest foe's Threat.
    base_from_strongest: bool = False
    # The least that a declaration can make the loss's multiplier.
    least_declared_multiplier: int = 1

    # Whether a hero picks how to attack. If not, the weapon in hand decides.
    choice_of_attack: bool = False
    spark_damage: int = 2
    # Whether a hero may spend a turn on an idea, or on talking a foe round.
    talk_and_ideas: bool = False
    # Talking a foe round needs its Guard in hits, and this many more.
    talk_over_guard: int = 1
    # Whether a fight stops buying and training, and lets a weapon change only on its hero's turn.
    fights_lock_sheets: bool = False

    # Armour earns a fatigue token every so many turns, and drains Endurance every so many rounds.
    medium_token_turns: int = 3
    medium_drain_rounds: int = 3
    heavy_token_turns: int = 1
    heavy_drain_rounds: int = 2


FIRST = Balance()
LATEST = Balance(
    usual_need=1,
    skill_price=4,
    worthy_gold=100,
    foe_endurance=2,
    foe_endurance_per_hero=1,
    base_from_strongest=True,
    least_declared_multiplier=0,
    choice_of_attack=True,
    talk_and_ideas=True,
    fights_lock_sheets=True,
    medium_token_turns=6,
    medium_drain_rounds=6,
    heavy_token_turns=3,
    heavy_drain_rounds=4,
)
