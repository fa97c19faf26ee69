"""Heroes for tests."""

from dataclasses import replace
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.changes import grant_item, take_complication
from characters.rules.distant.choices import Choices, Details, NamedItem, Rewording
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.surprise import surprise
from characters.rules.distant.traits import Talent, Trait

quick = settings(derandomize=True, deadline=None, max_examples=100, database=None)

WORKED_HERO = Hero(
    Choices(
        archetype=ARCHETYPES["lost-heir"],
        extra_die=Trait.PERCEPTION,
        inheritances=(INHERITANCES["dwarf"], INHERITANCES["company"]),
        talents=(
            Talent(Trait.ATHLETICS, "Endurance"),
            Talent(Trait.BURGLARY, "Scouting"),
            Talent(Trait.PERCEPTION, "Detect Ambush"),
            Talent(Trait.WARCRAFT, "Fighting Retreat"),
        ),
        rewordings=(
            Rewording(Trait.EDUCATION, "My Lost Kingdom", "Kingdom of Erebor"),
            Rewording(Trait.LINEAGE, "Rightful Heir", "Prince of Erebor"),
        ),
        details=Details(followers=12),
    )
)


def heir(**changes):
    return Hero(replace(WORKED_HERO.choices, **changes))


def heir_with(*keys):
    inheritances = tuple(INHERITANCES[key] for key in keys)
    details = Details(NamedItem("Glow", "Caves"), "Otter", 7).needed_by(inheritances)
    return heir(inheritances=inheritances, details=details)


@st.composite
def heroes(draw):
    hero = Hero(surprise(Random(draw(st.integers(0, 10**6)))))
    for number in range(draw(st.integers(0, 3))):
        hero = grant_item(hero, f"Charm {number}", "Luck")
    for trait in draw(st.lists(st.sampled_from(Trait), max_size=4)):
        hero = take_complication(hero, trait, "Hiccups")
    return hero
