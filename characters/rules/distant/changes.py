"""How a hero changes in play. Each function tidies typed words and returns a new, legal hero."""

from dataclasses import replace

from characters.rules import words
from characters.rules.distant.checks import check
from characters.rules.distant.choices import NO_DETAILS, Details, NamedItem
from characters.rules.distant.hero import Complication, Grant, Hero
from characters.rules.distant.inheritances import Inheritance
from characters.rules.distant.traits import Talent, Trait
from characters.rules.refusal import require


def take_complication(hero: Hero, trait: Trait, text: str) -> Hero:
    taken = Complication(trait, words.checked(text, "A Complication"))
    return _legal(replace(hero, complications=(*hero.complications, taken)))


def mend_complication(hero: Hero, position: int) -> Hero:
    complications = list(hero.complications)
    require(position in range(len(complications)), "That Complication is not on the sheet.")
    require(not complications[position].mended, "That Complication is already mended.")
    complications[position] = replace(complications[position], mended=True)
    return replace(hero, complications=tuple(complications))


def grant_talent(hero: Hero, trait: Trait, name: str) -> Hero:
    talent = Talent(trait, words.checked(name, "A Talent"))
    known = {each.name.casefold() for each in hero.talents(trait)}
    require(talent.name.casefold() not in known, "This hero already has that Talent.")
    return _granted(hero, Grant(talent=talent))


def grant_item(hero: Hero, name: str, good_for: str) -> Hero:
    item = _tidy_item(NamedItem(name, good_for))
    owned = {each.name.casefold() for each in hero.items}
    require(item.name.casefold() not in owned, "This hero already has an item with that name.")
    return _granted(hero, Grant(item=item))


def wake(hero: Hero, inheritance: Inheritance, details: Details = NO_DETAILS) -> Hero:
    """Choose the sleeping Inheritance. Details that it does not ask for are left out."""
    require(hero.sleeping, "This hero has no sleeping Inheritance.")
    item, animal = details.item and _tidy_item(details.item), words.tidy(details.animal)
    needed = replace(details, item=item, animal=animal).needed_by([inheritance])
    return _granted(hero, Grant(inheritance=inheritance, details=needed))


def _tidy_item(item: NamedItem) -> NamedItem:
    return NamedItem(words.tidy(item.name), words.tidy(item.good_for))


def _granted(hero: Hero, grant: Grant) -> Hero:
    return _legal(replace(hero, grants=(*hero.grants, grant)))


def _legal(hero: Hero) -> Hero:
    check(hero)
    return hero
