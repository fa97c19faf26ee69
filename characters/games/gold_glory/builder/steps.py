"""The order of the questions, which depends on the answers so far."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from characters.builder.steps import Step
from characters.drafts import Draft
from characters.games.gold_glory.builder import questions
from characters.games.gold_glory.builder.draft import Answers, read
from characters.games.gold_glory.display.hues import HUES
from characters.games.gold_glory.display.pictures import picture
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.numbers import NEW_MOVES
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from characters.site.picture_cards import Card


def steps(draft: Draft) -> list[Step]:
    answers = read(draft)
    if answers.editing:
        # A finished hero's gear is recorded in the ledger, so only the shop can change it.
        return [*_ranks(answers), *_tricks(answers)]
    if answers.start in READY_MADE and answers.as_it_is is not False:
        return [*_start(answers)]
    return [*_start(answers), *_ranks(answers), *_tricks(answers), _gear(answers)]


def preview(draft: Draft) -> dict[str, Any]:
    answers = read(draft)
    choices = answers.choices
    special = [choices.specialization.words] if choices.specialization else []
    picked = (*choices.moves, *special, *answers.gear) or choices.trained_skills
    return {
        "stickers": [Card("", thing=picture(key)) for key in picked],
        "attributes": {each: choices.rank(each) for each in Attribute},
        "skills": {each: choices.rank(each) for each in choices.trained_skills},
        "moves": [MOVES[key] for key in choices.moves],
        "special": choices.specialization,
        "gear": [GEAR[key] for key in answers.gear],
    }


def _start(answers: Answers) -> Iterator[Step]:
    yield Step(
        "start",
        _("What kind of hero are you?"),
        questions.StartForm,
        done=bool(answers.start),
        hint=_("Tap a card. You can change things after."),
        icon="crown",
        label=_("Kind"),
    )
    if ready := READY_MADE.get(answers.start):
        question, done = _("Is this %s just right?") % ready.name, answers.as_it_is is not None
        yield Step(
            "keep", question, questions.KeepForm, done, ready.line, ready.icon, label=ready.name
        )


def _ranks(answers: Answers) -> Iterator[Step]:
    yield Step(
        "attributes",
        _("What are you like?"),
        questions.RanksForm,
        done=not answers.choices.attribute_points_left,
        hint=_("These are your attributes. Tap the plus to add a die."),
        icon="biceps",
        about=Attribute,
        label=_("Dice"),
    )
    yield Step(
        "skills",
        _("What are you good at?"),
        questions.RanksForm,
        done=not answers.choices.skill_points_left,
        hint=_("These are your skills. Tap the plus, and more faces will hit."),
        icon="archery-target",
        about=Skill,
        label=_("Skills"),
    )


def _tricks(answers: Answers) -> Iterator[Step]:
    choices, skill = answers.choices, answers.special_skill
    yield Step(
        "moves",
        _("Pick %d moves") % NEW_MOVES,
        questions.MovesForm,
        done=not choices.moves_left,
        hint=_("A move is a trick that you know."),
        label=_("Moves"),
    )
    yield Step(
        "best-skill",
        _("Which skill do you love most?"),
        questions.BestSkillForm,
        done=skill in choices.trained_skills,
        hint=_("Your specialization will go with it."),
        icon="laurels-trophy",
        label=_("Best skill"),
    )
    yield Step(
        "specialization",
        _("What are you extra good at?"),
        questions.SpecializationForm,
        done=bool(choices.specialization and choices.specialization.skill is skill),
        hint=_("This is your specialization. It gives +1 die when it fits."),
        icon=skill.icon if skill else "light-bulb",
        hue=HUES[skill] if skill else "",
        label=_("Extra good"),
        can_ask=skill in choices.trained_skills,
    )


def _gear(answers: Answers) -> Step:
    hint = _("Tap to buy. Tap again to put it back. You keep the Gold that is left.")
    return Step(
        "gear",
        _("What will you take?"),
        questions.GearForm,
        answers.packed,
        hint,
        "shop",
        label=_("Gear"),
    )
