"""How a hero changes in play. Each function tidies typed words and returns a new, legal hero."""

from dataclasses import replace

from characters.rules import words
from characters.rules.distant import growing
from characters.rules.distant.checks import check
from characters.rules.distant.choices import NO_DETAILS, Details, NamedItem
from characters.rules.distant.hero import Complication, Grant, Hero
from characters.rules.distant.inheritances import Inheritance
from characters.rules.distant.traits import Talent, Trait
from characters.rules.language import Text, _
from characters.rules.our_words import ours
from characters.rules.refusal import require

_HAS_THAT_ITEM = Text("This hero already has an item with that name.")


def take_complication(hero: Hero, trait: Trait, text: str) -> Hero:
    taken = Complication(trait, words.checked(text, _("A Complication")))
    return _legal(replace(hero, complications=(*hero.complications, taken)))


def mend_complication(hero: Hero, position: int) -> Hero:
    complications = list(hero.complications)
    require(position in range(len(complications)), _("That Complication is not on the sheet."))
    require(not complications[position].mended, _("That Complication is already mended."))
    complications[position] = replace(complications[position], mended=True)
    return replace(hero, complications=tuple(complications))


def grant_talent(hero: Hero, trait: Trait, name: str) -> Hero:
    return _granted(hero, Grant(talent=_new_talent(hero, trait, name)))


def grant_star(hero: Hero, occasion: str = growing.EVENING) -> Hero:
    return _granted(hero, Grant(star=occasion))


def win_alone(hero: Hero, prize: Grant, story: str) -> Hero:
    """`story` is the key of the adventure that was played with no GM."""
    owned = {each.name.casefold() for each in hero.items}
    require(not prize.item or prize.item.name.casefold() not in owned, _HAS_THAT_ITEM)
    return _granted(hero, replace(prize, story=story))


def buy_talent(hero: Hero, trait: Trait, name: str) -> Hero:
    return _granted(hero, Grant(talent=_new_talent(hero, trait, name), bought=True))


def buy_die(hero: Hero, trait: Trait) -> Hero:
    require(
        trait in growing.traits_with_room(hero),
        _(
            "A star cannot take %(trait)s past %(most)s dice.",
            trait=trait.label,
            most=growing.DICE_LIMIT,
        ),
    )
    return _granted(hero, Grant(die=trait, bought=True))


def take_back_bought(hero: Hero) -> Hero:
    """Frees the star that was spent last, if the hero has gained nothing since."""
    require(hero.grants and hero.grants[-1].bought, _("It is too late to take that back."))
    return replace(hero, grants=hero.grants[:-1])


def _new_talent(hero: Hero, trait: Trait, name: str) -> Talent:
    talent = Talent(trait, words.checked(name, _("A Talent")))
    known = {spelling for each in hero.talents(trait) for spelling in _spellings(each)}
    require(known.isdisjoint(_spellings(talent)), _("This hero already has that Talent."))
    return talent


def _spellings(talent: Talent) -> set[str]:
    """As it is stored, and as it is shown."""
    return {talent.name.casefold(), str(ours(talent.name, "talent")).casefold()}


def grant_item(hero: Hero, name: str, good_for: str, picture: str = "") -> Hero:
    item = _tidy_item(NamedItem(name, good_for, picture))
    owned = {each.name.casefold() for each in hero.items}
    require(item.name.casefold() not in owned, _HAS_THAT_ITEM)
    return _granted(hero, Grant(item=item))


def wake(hero: Hero, inheritance: Inheritance, details: Details = NO_DETAILS) -> Hero:
    """Choose the sleeping Inheritance. Details that it does not ask for are left out."""
    require(hero.sleeping, _("This hero has no sleeping Inheritance."))
    item, animal = details.item and _tidy_item(details.item), words.tidy(details.animal)
    needed = replace(details, item=item, animal=animal).needed_by([inheritance])
    return _granted(hero, Grant(inheritance=inheritance, details=needed))


def _tidy_item(item: NamedItem) -> NamedItem:
    return NamedItem(words.tidy(item.name), words.tidy(item.good_for), item.picture)


def _granted(hero: Hero, grant: Grant) -> Hero:
    return _legal(replace(hero, grants=(*hero.grants, grant)))


def _legal(hero: Hero) -> Hero:
    check(hero)
    return hero
