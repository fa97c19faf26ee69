"""One form for each question of the builder."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters.builder.steps import StepForm, WordsStepForm
from characters.drafts import Draft, basics
from characters.games.gold_glory.builder.draft import OWN, Answers, answers_for, read
from characters.games.gold_glory.display.hues import HUES, hue, ready_made_card
from characters.games.gold_glory.display.looks import ready_made_figure
from characters.games.gold_glory.display.pictures import picture
from characters.portraits import dressed
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import Choices, lowered, move_toggled, raised, specialized
from characters.rules.gold_glory.gear import GEAR, Armour, Item, Kit, item_named
from characters.rules.gold_glory.moves import move_named
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS
from characters.rules.language import Text
from characters.rules.refusal import Refused, require
from characters.site.links import figure_url
from characters.site.picture_cards import Card

KEEP, CHANGE = "keep", "change"


class Question(StepForm):
    @cached_property
    def so_far(self) -> Answers:
        return read(self.draft)


class StartForm(Question):
    def prepare(self) -> None:
        cards = {
            key: replace(ready_made_card(ready), figure=figure_url(ready_made_figure(ready)))
            for key, ready in READY_MADE.items()
        }
        cards[OWN] = Card(
            _("Make my own"),
            "paint-brush",
            _("Pick it all yourself."),
            "purple",
            figure=figure_url(dressed(basics(self.draft).looks, {})),
        )
        self.add_cards(_("Hero"), cards, self.so_far.start, "gold-starts")

    def answer(self) -> Draft:
        start = self.cleaned_data["pick"]
        if start == self.so_far.start:
            return {}
        ready = READY_MADE.get(start)
        fresh = answers_for(ready.choices, ready.gear) if ready else answers_for(Choices(), ())
        return fresh | {"start": start, "as_it_is": None}


class KeepForm(Question):
    def prepare(self) -> None:
        cards = {
            KEEP: Card(_("Yes, just right"), "check-mark", _("Go on to your name."), "green"),
            CHANGE: Card(_("Change things"), "paint-brush", _("Pick new skills or gear."), "blue"),
        }
        chosen = {True: KEEP, False: CHANGE, None: None}[self.so_far.as_it_is]
        self.add_cards(_("Keep this hero"), cards, chosen, "wide")

    def answer(self) -> Draft:
        answers = self.so_far
        if self.cleaned_data["pick"] == CHANGE:
            return {"as_it_is": False}
        choices = answers.choices
        if choices.specialization and not (
            choices.attribute_points_left or choices.skill_points_left or choices.moves_left
        ):
            return {"as_it_is": True}
        # Half-made changes would leave no hero to keep.
        ready = READY_MADE[answers.start]
        return answers_for(ready.choices, ready.gear) | {"as_it_is": True}


class BestSkillForm(Question):
    def prepare(self) -> None:
        cards = {
            skill.value: Card(
                skill.label, skill.icon, skill.line, HUES[skill], thing=picture(skill)
            )
            for skill in self.so_far.choices.trained_skills
        }
        self.add_cards(_("Skill"), cards, self.so_far.special_skill)

    def answer(self) -> Draft:
        return {"special_skill": self.cleaned_data["pick"]}


class SpecializationForm(Question, WordsStepForm):
    @property
    def skill(self) -> Skill:
        assert self.so_far.special_skill
        return self.so_far.special_skill

    def prepare(self) -> None:
        ideas, special = SPECIALIZATIONS[self.skill], self.so_far.choices.specialization
        chosen = special.words if special and special.skill is self.skill else ""
        cards = {
            idea: Card(Text(idea), hue=HUES[self.skill], thing=picture(idea)) for idea in ideas
        }
        self.add_words(cards, _("A specialization"), chosen)

    def answer(self) -> Draft:
        choices, words = self.so_far.choices, self.cleaned_data["words"]
        if not words:
            return {"choices": replace(choices, specialization=None)}
        return {"choices": specialized(choices, self.skill, words)}


class BudgetForm(Question):
    """A question that takes many taps, with what is left to spend always in view.

    Posting `tap` changes one thing and stays on the question. Posting none moves on.
    """

    template = "characters/games/gold_glory/builder/picks.html"
    tap = forms.CharField(required=False)

    def left(self) -> int:
        raise NotImplementedError

    def left_words(self) -> str:
        raise NotImplementedError

    def tapped(self, tap: str) -> Draft:
        raise NotImplementedError

    def ready(self) -> bool:
        return not self.left()

    def finished(self) -> Draft:
        words = {"count": self.left(), "left": self.left_words()}
        require(self.ready(), _("You still have %(count)d %(left)s.") % words)
        return {}

    def clean(self) -> dict[str, Any]:
        tap = self.cleaned_data.get("tap")
        try:
            self.changes = self.tapped(tap) if tap else self.finished()
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return self.cleaned_data

    def stays(self) -> bool:
        return bool(self.cleaned_data["tap"])

    def answer(self) -> Draft:
        return self.changes


class RanksForm(BudgetForm):
    """`about` is Attribute or Skill. A tap is "more:might" or "less:might"."""

    template = "characters/games/gold_glory/builder/ranks.html"

    def rows(self) -> list[tuple[Attribute | Skill, int, bool]]:
        choices = self.so_far.choices
        return [(of, choices.rank(of), choices.can_raise(of)) for of in self.about]

    def left(self) -> int:
        return self.so_far.choices.points_left(next(iter(self.about)))

    def left_words(self) -> str:
        return ngettext("point left", "points left", self.left())

    def tapped(self, tap: str) -> Draft:
        way, _colon, key = tap.partition(":")
        known = way in ("more", "less") and key in tuple(self.about)
        require(known, _("That is not one of the choices. Tap + or −."))
        of = self.about(key)
        spent = _("You spent Glory on %s, so it must start where it is.") % of.label
        require(of not in self.so_far.settled, spent)
        change = raised if way == "more" else lowered
        return {"choices": change(self.so_far.choices, of)}


class MovesForm(BudgetForm):
    def cards(self) -> dict[str, Card]:
        return {
            move.key: Card(
                move.name,
                move.icon,
                move.line,
                hue(move.skill),
                move.skill.label,
                thing=picture(move.key),
            )
            for move in self.so_far.choices.moves_on_offer
            if move.key not in self.so_far.learned
        }

    def chosen(self) -> tuple[str, ...]:
        return self.so_far.choices.moves

    def left(self) -> int:
        return self.so_far.choices.moves_left

    def left_words(self) -> str:
        return ngettext("move to pick", "moves to pick", self.left())

    def tapped(self, tap: str) -> Draft:
        require(tap not in self.so_far.learned, _("You learned that move with Glory already."))
        return {"choices": move_toggled(self.so_far.choices, move_named(tap).key)}


class GearForm(BudgetForm):
    def cards(self) -> dict[str, Card]:
        return {key: self._card(item) for key, item in GEAR.items() if self._suits(item)}

    def chosen(self) -> tuple[str, ...]:
        return self.so_far.gear

    def _suits(self, item: Item) -> bool:
        """Whether to offer this item to a new hero. The shop sells the rest later."""
        if item.key in self.chosen():
            return True
        if isinstance(item, Kit):
            return item.skill in self.so_far.choices.trained_skills
        return item.price <= numbers.STARTING_GOLD

    def _card(self, item: Item) -> Card:
        line = item.line
        if isinstance(item, Armour):
            line += f" {item.under(self.so_far.balance).bargain}"
        line = f"{item.category}. {line}" if item.category else line
        price = _("%d Gold") % item.price
        return Card(item.name, item.icon, line, hue(item), price, thing=picture(item.key))

    def left(self) -> int:
        return self.so_far.gold_left

    def left_words(self) -> str:
        return _("Gold left")

    def ready(self) -> bool:
        return True

    def finished(self) -> Draft:
        return {"packed": True}

    def tapped(self, tap: str) -> Draft:
        item, gear = item_named(tap), self.so_far.gear
        if item.key in gear:
            return {"gear": [key for key in gear if key != item.key]}
        short_by = item.price - self.left()
        require(short_by <= 0, _("You need %d more Gold. Put something back first.") % short_by)
        return {"gear": [*gear, item.key]}
