"""A file carries its own Archetype and Inheritances. One that claims to be ours must be ours."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from django.utils.translation import gettext as _

from characters.files.names import folded, letters, spellings
from characters.rules.distant.archetypes import ARCHETYPES, Archetype, Colour
from characters.rules.distant.choices import Choices, Rewording
from characters.rules.distant.content_checks import ICONS
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import INHERITANCES, Inheritance, Power
from characters.rules.distant.traits import Trait
from characters.rules.language import Text
from characters.rules.refusal import require

Content = TypeVar("Content", Archetype, Inheritance)

NAMES = {
    **dict.fromkeys(["trait", "die", "extra_die"], spellings(Trait)),
    "icon": spellings(ICONS),
    "colour": spellings(Colour),
    "power": spellings(Power),
}


def with_our_content(hero: Hero, notes: list[str]) -> Hero:
    choices = replace(
        hero.choices,
        archetype=_genuine(hero.choices.archetype, ARCHETYPES, notes),
        inheritances=tuple(_genuine(e, INHERITANCES, notes) for e in hero.choices.inheritances),
    )
    rewordings = tuple(_respelt(each, choices) for each in choices.rewordings)
    grants = tuple(
        replace(grant, inheritance=_genuine(grant.inheritance, INHERITANCES, notes))
        if grant.inheritance
        else grant
        for grant in hero.grants
    )
    return replace(hero, choices=replace(choices, rewordings=rewordings), grants=grants)


def _genuine(theirs: Content, ours: Mapping[str, Content], notes: list[str]) -> Content:
    """Our descriptions and pictures may change from one release to the next. Our rules may not."""
    claimed = [
        each
        for each in ours.values()
        if folded(each.key) == folded(theirs.key) or letters(each.name) == letters(theirs.name)
    ]
    for each in claimed:
        require(
            _rules_of(each) == _rules_of(theirs),
            _("%s has been changed in this file. Its name, dice and Talents must match ours.")
            % Text(each.name),
        )
    if not claimed:
        return replace(theirs, key=theirs.key.lower())
    if _description_of(claimed[0]) != _description_of(theirs):
        notes.append(_("%s now has our own words and picture.") % Text(claimed[0].name))
    return claimed[0]


def _rules_of(content: Archetype | Inheritance) -> object:
    talents = sorted((talent.trait, folded(talent.name)) for talent in content.talents)
    if isinstance(content, Archetype):
        return letters(content.name), talents, content.dice
    return letters(content.name), talents, content.die, content.kin, content.power


def _description_of(content: Archetype | Inheritance) -> list[str]:
    extra = content.colour if isinstance(content, Archetype) else content.gift
    abouts = (talent.about for talent in content.talents)
    return sorted(map(folded, (content.line, content.icon, extra, *abouts)))


def _respelt(rewording: Rewording, choices: Choices) -> Rewording:
    names = [talent.name for talent in choices.fixed_talents if talent.trait == rewording.trait]
    alike = [name for name in names if folded(name) == folded(rewording.fixed)]
    return (
        replace(rewording, fixed=alike[0]) if alike and rewording.fixed not in names else rewording
    )
