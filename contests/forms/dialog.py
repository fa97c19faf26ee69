"""A form that the GM opens over the table. With no script it is a page of its own."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from django import forms
from django.http import Http404
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters import codes
from characters.display.card import Card
from characters.forms.base import Form, WordsField
from characters.forms.widgets import ManyChips
from characters.links import portrait_url
from characters.rules import words
from contests.actions import preparing, seating
from contests.models import Seat
from contests.play import Play
from contests.scene import Scene

EVERYONE = "everyone"
LATER = "later"


class Dialog(Form):
    heading: ClassVar[str | Promise]
    send: ClassVar[str | Promise] = _("Send")
    template = "contests/gm/fields.html"
    # Shown again whenever an answer changes, from `preview`.
    preview_template = ""
    # Play is halted by a pause. Looking after the table is not.
    is_play = True

    once = forms.CharField(
        widget=forms.HiddenInput, required=False, max_length=12, initial=codes.new_key
    )

    def __init__(self, scene: Scene, query: Mapping[str, Any], data: Any = None) -> None:
        """`query` is the address's, which may say who or what the dialog is about."""
        super().__init__(data)
        self.scene, self.query = scene, query
        # Something saved for later is for whoever is seated when it starts.
        self.for_later = LATER in query or LATER in (data or ())
        self.prepared = preparing.find(scene.table, query.get("prepared", ""))
        self.prepare()
        if self.prepared:
            self.initial = {**self.initial, **self.prepared.answers}
        if self.for_later and "seats" in self.fields:
            self.fields["seats"].required = False

    def prepare(self) -> None:
        """Fit the fields to the table."""

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        raise NotImplementedError

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        return {}

    def filled(self) -> Self:
        """As it was sent, or as it would be if the GM changed nothing."""
        if self.is_bound:
            return self
        defaults = {field.name: field.initial for field in self if field.initial is not None}
        return type(self)(self.scene, self.query, defaults)

    def previewed(self) -> dict[str, Any]:
        filled = self.filled()
        if not filled.is_valid():
            return {"problem": next(iter(filled.errors.values()))[0]}
        if self.for_later and not filled.cleaned_data.get("seats", self.scene.seated):
            return {"problem": _("The odds show here when there are heroes to try it.")}
        return filled.preview(filled.cleaned_data)

    def worth_saving(self) -> dict[str, Any]:
        """A valid form's answers as plain values, less any that name a hero."""
        heroes = [seat.key for seat in self.scene.seats.values()]
        saved = {}
        for name in self.fields.keys() - {"once", "seats"}:
            cleaned = self.cleaned_data.get(name)
            value = cleaned if type(cleaned) in (str, int, bool) else self[name].data
            if not any(each in heroes for each in (value if isinstance(value, list) else [value])):
                saved[name] = value
        return saved

    @property
    def seat(self) -> Seat:
        seat = self.scene.seat(self.query.get("seat", ""))
        if not seat.is_seated:
            raise Http404
        return seat

    def ask_who(self, label: str = "") -> None:
        """Adds a `seats` field, ticked for the hero that the address names, or for everyone."""
        seated, named = self.scene.seated, self.query.get("seat", EVERYONE)
        self.fields["seats"] = forms.TypedMultipleChoiceField(
            label=label or _("Who"),
            choices=[(seat.key, seat_card(seat)) for seat in seated],
            coerce=self.scene.seat,
            initial=[seat.key for seat in seated if named in (seat.key, EVERYONE)],
            widget=ManyChips,
        )
        if LATER in self.query:
            self.fields["seats"].help_text = _("It will be for everyone seated when you start it.")

    def clean_seats(self) -> list[Seat]:
        return list(dict.fromkeys(self.cleaned_data["seats"]))


def seat_card(seat: Seat) -> Card:
    return Card(seat.name, picture=portrait_url(seat.hero.portrait))


def title_field() -> WordsField:
    return WordsField(
        label=_("Title"),
        what="A title",
        limit=words.SENTENCE_LIMIT,
        required=False,
        widget=forms.TextInput(attrs={"placeholder": _("Cross the rope bridge")}),
    )


class NamedNumbers(forms.NumberInput):
    """Any whole number, with the usual ones a tap away."""

    template_name = "forms/widgets/named_numbers.html"

    def __init__(self, names: Mapping[int, str]) -> None:
        super().__init__()
        self.names = names

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"names": self.names}


class ReadyMadeForm(Dialog):
    heading = _("Seat a ready-made hero")
    send = _("Seat a hero")
    template = "contests/gm/ready_made.html"
    is_play = False

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        seating.seat_ready_made(play)
