"""The builder's questions that take many taps, with what is left to spend always in view."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters.display.card import Card
from characters.display.gold_glory.looks import hue
from characters.forms.gold_glory.questions import Question
from characters.forms.step import Draft
from characters.models import plain
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import lowered, move_toggled, raised
from characters.rules.gold_glory.gear import GEAR, Armour, Item, Kit, item_named
from characters.rules.gold_glory.moves import move_named
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import Refused, require


class Tally(Question):
    """A `tap` changes one thing and stays. With none, the child is asking to go on."""

    template = "characters/gold_glory/builder/picks.html"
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


@dataclass(frozen=True)
class RankRow:
    of: Attribute | Skill
    rank: int
    can_raise: bool
    can_lower: bool
    settled: bool


class RanksForm(Tally):
    """`about` is Attribute or Skill. A tap is "more:might" or "less:might"."""

    template = "characters/gold_glory/builder/ranks.html"

    def rows(self) -> list[RankRow]:
        choices, settled = self.so_far.choices, self.so_far.settled
        return [
            RankRow(
                of, choices.rank(of), choices.can_raise(of), choices.can_lower(of), of in settled
            )
            for of in self.about
        ]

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
        return {"choices": plain(change(self.so_far.choices, of))}


@dataclass(frozen=True)
class Pick:
    key: str
    card: Card
    chosen: bool


class MovesForm(Tally):
    def picks(self) -> list[Pick]:
        choices = self.so_far.choices
        return [
            Pick(
                move.key,
                Card(move.name, move.icon, move.line, hue(move.skill), move.skill.label),
                move.key in choices.moves,
            )
            for move in choices.moves_on_offer
            if move.key not in self.so_far.learned
        ]

    def left(self) -> int:
        return self.so_far.choices.moves_left

    def left_words(self) -> str:
        return ngettext("move to pick", "moves to pick", self.left())

    def tapped(self, tap: str) -> Draft:
        require(tap not in self.so_far.learned, _("You learned that move with Glory already."))
        return {"choices": plain(move_toggled(self.so_far.choices, move_named(tap).key))}


class GearForm(Tally):
    def picks(self) -> list[Pick]:
        return [
            Pick(key, self._card(item), key in self.so_far.gear)
            for key, item in GEAR.items()
            if key in self.so_far.gear or self._suits(item)
        ]

    def _suits(self, item: Item) -> bool:
        """The shop has the rest, for later."""
        if isinstance(item, Kit):
            return item.skill in self.so_far.choices.trained_skills
        return item.price <= numbers.STARTING_GOLD

    def _card(self, item: Item) -> Card:
        line = f"{item.line} {item.bargain}" if isinstance(item, Armour) else item.line
        return Card(item.name, item.icon, line, hue(item), _("%d Gold") % item.price)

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
