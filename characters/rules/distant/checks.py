"""What makes a hero legal. Choices, grants and Complications each have their own rules."""

from collections.abc import Sequence

from characters.rules.distant import content_checks, growing
from characters.rules.distant.choices import FOLLOWERS, NO_DETAILS, Choices, Details, NamedItem
from characters.rules.distant.hero import Complication, Grant, Hero
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.language import _
from characters.rules.our_words import ours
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
        return _("Pick two different Inheritances.")
    names = {"first": ours(first.name, "card"), "second": ours(second.name, "card")}
    if first.kin and second.kin:
        return _("A hero has only one kin. Pick %(first)s or %(second)s.", **names)
    if first.power and first.power == second.power:
        return _("%(first)s and %(second)s give the same gift. Pick one.", **names)
    return ""


def _check_inheritances(inheritances: Sequence[Inheritance]) -> None:
    require(inheritances, _("Pick an Inheritance. Only the second one may sleep."))
    require(len(inheritances) <= 2, _("A hero has two Inheritances at most."))
    for inheritance in inheritances:
        content_checks.check_inheritance(inheritance)
    if len(inheritances) == 2:
        reason = clash(*inheritances)
        require(not reason, reason)


def _check_chosen_talents(choices: Choices) -> None:
    named = [talent.trait for talent in choices.talents]
    open_traits = choices.archetype.open_traits
    for trait in open_traits:
        require(trait in named, _("Pick a Talent for %(trait)s.", trait=trait.label))
        require(
            named.count(trait) == 1, _("Pick just one Talent for %(trait)s.", trait=trait.label)
        )
    for talent in choices.talents:
        require(
            talent.trait in open_traits,
            _("Your Archetype gives the Talent for %(trait)s.", trait=talent.trait.label),
        )
        content_checks.check_talent(talent)


def _check_rewordings(choices: Choices) -> None:
    fixed = {(talent.trait, talent.name) for talent in choices.fixed_talents}
    reworded = {(rewording.trait, rewording.fixed) for rewording in choices.rewordings}
    require(reworded <= fixed, _("You can only reword a Talent that your hero has."))
    require(len(reworded) == len(choices.rewordings), _("A Talent can have just one new name."))
    for rewording in choices.rewordings:
        content_checks.check_words(rewording.words, _("A Talent"))


def _check_details(details: Details, inheritances: Sequence[Inheritance]) -> None:
    powers = {inheritance.power for inheritance in inheritances}
    if Power.NAMED_ITEM in powers:
        _check_item(details.item)
    else:
        require(not details.item, _("Only a hero with Named Item starts with an item."))
    if Power.ANIMAL_SHAPE in powers:
        content_checks.check_words(details.animal, _("Your animal shape"))
    else:
        require(not details.animal, _("Only a Skin-Changer has an animal shape."))
    if Power.COMPANY in powers:
        require(
            details.followers in FOLLOWERS,
            _(
                "A Company has %(least)s to %(most)s followers.",
                least=FOLLOWERS[0],
                most=FOLLOWERS[-1],
            ),
        )
    else:
        require(not details.followers, _("Only a hero with a Company has followers."))


def _check_item(item: NamedItem | None) -> None:
    content_checks.check_words(item.name if item else "", _("Your item's name"))
    content_checks.check_words(item.good_for if item else "", _("What your item is good for"))


def _check_grants(hero: Hero) -> None:
    gifts = [grant for grant in hero.grants if not grant.bought]
    require(
        sum(bool(grant.talent) for grant in gifts) <= MOST_GRANTED_TALENTS,
        _("A hero can be given %(most)s Talents at most.", most=MOST_GRANTED_TALENTS),
    )
    require(
        sum(bool(grant.item) for grant in gifts) <= MOST_GRANTED_ITEMS,
        _("A hero can be given %(most)s Named Items at most.", most=MOST_GRANTED_ITEMS),
    )
    _check_inheritances(hero.inheritances)
    for grant in hero.grants:
        _check_grant(grant)
    growing.check_growth(hero)


def _check_grant(grant: Grant) -> None:
    parts = (grant.talent, grant.item, grant.inheritance, grant.star, grant.die)
    require(
        sum(map(bool, parts)) == 1,
        _("A grant is one Talent, one Named Item or one Inheritance, or else one star or one die."),
    )
    if grant.star:
        content_checks.check_words(grant.star, _("What a star was earned by"))
    if grant.story:
        require(grant.star or grant.item, _("Only a star or a Named Item can be won with no GM."))
        content_checks.check_words(grant.story, _("The story that it was won in"))
    if grant.talent:
        content_checks.check_talent(grant.talent)
    if grant.item:
        _check_item(grant.item)
    if grant.inheritance:
        _check_details(grant.details, [grant.inheritance])
    else:
        require(grant.details == NO_DETAILS, _("Only a woken Inheritance comes with details."))


def _check_complications(complications: Sequence[Complication]) -> None:
    require(
        len(complications) <= MOST_COMPLICATIONS,
        _("A sheet has room for %(most)s Complications, old and new.", most=MOST_COMPLICATIONS),
    )
    require(
        sum(not each.mended for each in complications) <= MOST_OPEN_COMPLICATIONS,
        _(
            "A hero can have %(most)s open Complications at most. Mend one first.",
            most=MOST_OPEN_COMPLICATIONS,
        ),
    )
    for complication in complications:
        content_checks.check_words(complication.words, _("A Complication"))
