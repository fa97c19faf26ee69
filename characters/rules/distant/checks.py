"""What makes a hero legal. Choices, grants and Complications each have their own rules."""

from collections.abc import Sequence

from characters.rules.distant import content_checks, growing
from characters.rules.distant.choices import FOLLOWERS, NO_DETAILS, Choices, Details, NamedItem
from characters.rules.distant.hero import Complication, Grant, Hero
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.refusal import require

MOST_GRANTED_TALENTS = 60
MOST_GRANTED_ITEMS = 20
MOST_OPEN_COMPLICATIONS = 60
MOST_COMPLICATIONS = 1000


def check(hero: Hero) -> None:
    check_choices(hero.choices)
    _check_grants(hero)
    _check_complications(hero.complications)


def check_choices(choices: Choices) -> None:
    content_checks.check_archetype(choices.archetype)
    _check_inheritances(choices.inheritances)
    _check_chosen_talents(choices)
    _check_rewordings(choices)
    _check_details(choices.details, choices.inheritances)


def clash(first: Inheritance, second: Inheritance) -> str:
    """Says why one hero cannot have both Inheritances, or gives "" if they go together."""
    if first.key == second.key or first.name.casefold() == second.name.casefold():
        return "Pick two different Inheritances."
    if first.kin and second.kin:
        return f"A hero has only one kin. Pick {first.name} or {second.name}."
    if first.power and first.power == second.power:
        return f"{first.name} and {second.name} give the same gift. Pick one."
    return ""


def _check_inheritances(inheritances: Sequence[Inheritance]) -> None:
    require(inheritances, "Pick an Inheritance. Only the second one may sleep.")
    require(len(inheritances) <= 2, "A hero has two Inheritances at most.")
    for inheritance in inheritances:
        content_checks.check_inheritance(inheritance)
    if len(inheritances) == 2:
        reason = clash(*inheritances)
        require(not reason, reason)


def _check_chosen_talents(choices: Choices) -> None:
    named = [talent.trait for talent in choices.talents]
    open_traits = choices.archetype.open_traits
    for trait in open_traits:
        require(trait in named, f"Pick a Talent for {trait.label}.")
        require(named.count(trait) == 1, f"Pick just one Talent for {trait.label}.")
    for talent in choices.talents:
        require(
            talent.trait in open_traits,
            f"Your Archetype gives the Talent for {talent.trait.label}.",
        )
        content_checks.check_talent(talent)


def _check_rewordings(choices: Choices) -> None:
    fixed = {(talent.trait, talent.name) for talent in choices.fixed_talents}
    reworded = {(rewording.trait, rewording.fixed) for rewording in choices.rewordings}
    require(reworded <= fixed, "You can only reword a Talent that your hero has.")
    require(len(reworded) == len(choices.rewordings), "A Talent can have just one new name.")
    for rewording in choices.rewordings:
        content_checks.check_words(rewording.words, "A Talent")


def _check_details(details: Details, inheritances: Sequence[Inheritance]) -> None:
    powers = {inheritance.power for inheritance in inheritances}
    if Power.NAMED_ITEM in powers:
        _check_item(details.item)
    else:
        require(not details.item, "Only a hero with Named Item starts with an item.")
    if Power.ANIMAL_SHAPE in powers:
        content_checks.check_words(details.animal, "Your animal shape")
    else:
        require(not details.animal, "Only a Skin-Changer has an animal shape.")
    if Power.COMPANY in powers:
        require(
            details.followers in FOLLOWERS,
            f"A Company has {FOLLOWERS[0]} to {FOLLOWERS[-1]} followers.",
        )
    else:
        require(not details.followers, "Only a hero with a Company has followers.")


def _check_item(item: NamedItem | None) -> None:
    content_checks.check_words(item.name if item else "", "Your item's name")
    content_checks.check_words(item.good_for if item else "", "What your item is good for")


def _check_grants(hero: Hero) -> None:
    gifts = [grant for grant in hero.grants if not grant.bought]
    for given, most, what in (
        ([grant for grant in gifts if grant.talent], MOST_GRANTED_TALENTS, "Talents"),
        ([grant for grant in gifts if grant.item], MOST_GRANTED_ITEMS, "Named Items"),
    ):
        require(len(given) <= most, f"A hero can be given {most} {what} at most.")
    _check_inheritances(hero.inheritances)
    for grant in hero.grants:
        _check_grant(grant)
    growing.check_growth(hero)


def _check_grant(grant: Grant) -> None:
    parts = (grant.talent, grant.item, grant.inheritance, grant.star, grant.die)
    require(
        sum(map(bool, parts)) == 1,
        "A grant is one Talent, one Named Item or one Inheritance, or else one star or one die.",
    )
    if grant.star:
        content_checks.check_words(grant.star, "What a star was earned by")
    if grant.story:
        require(grant.star or grant.item, "Only a star or a Named Item can be won with no GM.")
        content_checks.check_words(grant.story, "The story that it was won in")
    if grant.talent:
        content_checks.check_talent(grant.talent)
    if grant.item:
        _check_item(grant.item)
    if grant.inheritance:
        _check_details(grant.details, [grant.inheritance])
    else:
        require(grant.details == NO_DETAILS, "Only a woken Inheritance comes with details.")


def _check_complications(complications: Sequence[Complication]) -> None:
    require(
        len(complications) <= MOST_COMPLICATIONS,
        f"A sheet has room for {MOST_COMPLICATIONS} Complications, old and new.",
    )
    require(
        sum(not each.mended for each in complications) <= MOST_OPEN_COMPLICATIONS,
        f"A hero can have {MOST_OPEN_COMPLICATIONS} open Complications at most. Mend one first.",
    )
    for complication in complications:
        content_checks.check_words(complication.words, "A Complication")
