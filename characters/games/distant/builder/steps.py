"""The order of the questions, which depends on the answers so far."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from characters.builder.steps import Step
from characters.drafts import Draft
from characters.games.distant.builder import questions
from characters.games.distant.builder.draft import Answers, read
from characters.games.distant.display import TRAIT_HUES, TraitRow, trait_rows
from characters.games.distant.pictures import talent_picture
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.distant.traits import Trait
from characters.site.picture_cards import Card


def steps(draft: Draft) -> list[Step]:
    answers = read(draft)
    return [*_dice(answers), *_inheritances(answers), *_talents(answers)]


def preview(draft: Draft) -> dict[str, Any]:
    answers = read(draft)
    archetype = answers.archetype
    if archetype and answers.extra_die:
        rows = trait_rows(Hero(answers.choices()))
    else:
        rows = [TraitRow(trait, archetype.dice.of(trait) if archetype else 0) for trait in Trait]
    stickers = (
        [Card("", answers.extra_die.icon, hue=TRAIT_HUES[answers.extra_die])]
        if answers.extra_die
        else []
    )
    stickers += [Card("", each.icon, hue="teal") for each in answers.inheritances]
    stickers += [Card("", thing=talent_picture(name)) for name in answers.talents.values()]
    shown = {"archetype": archetype, "inheritances": answers.inheritances}
    return shown | {"rows": rows, "stickers": stickers}


def _dice(answers: Answers) -> Iterator[Step]:
    yield Step(
        "archetype",
        _("What kind of hero are you?"),
        questions.ArchetypeForm,
        done=bool(answers.archetype),
        hint=_("Tap a card. This is your Archetype."),
        icon="crown",
        label=_("Kind"),
    )
    yield Step(
        "extra-die",
        _("Where does your extra die go?"),
        questions.ExtraDieForm,
        done=bool(answers.extra_die),
        hint=_("More dice make you better at it."),
        icon="rolling-dices",
        label=_("Extra die"),
    )


def _inheritances(answers: Answers) -> Iterator[Step]:
    yield Step(
        "inheritance",
        _("What makes you special?"),
        questions.InheritanceForm,
        done=bool(answers.first),
        hint=_("This is your first Inheritance."),
        about="first",
        label=_("Special 1"),
    )
    for first in answers.inheritances[:1]:
        yield from _details(answers, first)
    if not answers.woken:
        yield Step(
            "second-inheritance",
            _("What else makes you special?"),
            questions.InheritanceForm,
            done=answers.sleeps or len(answers.inheritances) == 2,
            hint=_("Pick one more, or let it sleep."),
            about="second",
            label=_("Special 2"),
        )
    for second in answers.inheritances[1:]:
        yield from _details(answers, second)


def _details(answers: Answers, inheritance: Inheritance) -> Iterator[Step]:
    icon = inheritance.icon
    match inheritance.power:
        case Power.COMPANY:
            question, done = _("How many friends follow you?"), bool(answers.followers)
            yield Step(
                "followers", question, questions.FollowersForm, done, icon=icon, label=_("Friends")
            )
        case Power.NAMED_ITEM:
            question, item = _("What is your special item?"), answers.item
            done = bool(item and item.name and item.good_for)
            yield Step("item", question, questions.ItemForm, done, icon=icon, label=_("Item"))
        case Power.ANIMAL_SHAPE:
            question, done = _("What animal can you turn into?"), bool(answers.animal)
            yield Step("animal", question, questions.AnimalForm, done, icon=icon, label=_("Animal"))


def _talents(answers: Answers) -> Iterator[Step]:
    for trait in answers.archetype.open_traits if answers.archetype else ():
        yield Step(
            f"talent-{trait}",
            _("Pick a Talent for %s") % trait.label,
            questions.TalentForm,
            done=trait in answers.talents,
            hint=_("%s What are you best at?") % trait.purpose,
            icon=trait.icon,
            hue=TRAIT_HUES[trait],
            about=trait,
            label=trait.label,
        )
    if answers.editing:
        question = _("Want new words for these Talents?")
        yield Step(
            "reword",
            question,
            questions.RewordForm,
            done=True,
            icon="scroll-unfurled",
            label=_("Words"),
        )
