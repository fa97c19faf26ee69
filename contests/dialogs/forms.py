"""A form that the GM opens over the table. With no script it is a page of its own.

Dialogs' slugs and field names are stored in `Prepared` rows, so never rename one.
"""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any, ClassVar, Self

from django import forms
from django.http import Http404
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters import codes
from characters.models import Sheet
from characters.portraits.things import ANIMALS, TREASURE
from characters.rules import words
from characters.site.forms import Form, WordsField
from characters.site.links import portrait_url
from characters.site.picture_cards import Card
from characters.site.widgets import ManyChips, Swatches
from contests.adventures.actions import find_prepared
from contests.adventures.records import answers_now, scene_of
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop, Title
from contests.models import Prepared, Roll, RollState, Seat
from contests.rolls.reopening import roll_before
from contests.rules.adventures.shape import Who
from contests.seats.records import idea_of

EVERYONE = "everyone"
LATER = "later"
# In the address of a dialog that the GM opened by accepting a child's idea.
IDEA = "idea"


class Dialog(Form):
    heading: ClassVar[str | Promise]
    send: ClassVar[str | Promise] = _("Send")
    template = "contests/dialogs/fields.html"
    # Shown again whenever an answer changes, with what `preview` returns.
    preview_template = ""
    # Odds need heroes to try them.
    previews_odds = True
    while_paused = False
    can_be_saved = False
    needs_heroes = True

    once = forms.CharField(
        widget=forms.HiddenInput, required=False, max_length=12, initial=codes.new_key
    )
    # The words of the child's idea that the title began as. The idea may be gone by the time
    # the form is sent, and they are still the child's words.
    quoted = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, tabletop: Tabletop, query: Mapping[str, Any], data: Any = None) -> None:
        """`query` comes from the address, and may say who or what the dialog is about."""
        super().__init__(data)
        self.tabletop, self.query = tabletop, query
        self.for_later = LATER in query or LATER in (data or ())
        self.prepared = find_prepared(tabletop.table, codes.small_number(query.get("prepared", "")))
        self.scene = scene_of(self.prepared) if self.prepared and self.prepared.script else None
        self.prepare()
        if self.prepared:
            title = Title.of(self.prepared).shown(tabletop)
            self.initial = {**self.initial, "title": title, **answers_now(tabletop, self.prepared)}
        if self.scene and not self.is_bound:
            self.fit_to_party()
        if self.for_later and "seats" in self.fields:
            # With nobody ticked, it is for whoever is seated when it starts.
            self.fields["seats"].required = False

    def prepare(self) -> None:
        """Fits the fields to the table."""

    def fit_to_party(self) -> None:
        """Turns a scene's word of difficulty into the number that suits `party`."""

    @property
    def party(self) -> Sequence[Sheet]:
        """The heroes who start out ticked, or typical ones if nobody is here."""
        ticked = self["seats"].initial if "seats" in self.fields else None
        here = [seat for seat in self.tabletop.here if ticked is None or seat.key in ticked]
        return [seat.hero.sheet for seat in here] or self.tabletop.game.scenes.typical()

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        """Passes the cleaned answers to an action, as typed values."""
        raise NotImplementedError

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        return {}

    @classmethod
    def query_for(cls, tabletop: Tabletop, row: Prepared) -> dict[str, str] | None:
        """Who or what an adventure's scene is about. None if it has nothing left to do."""
        for_one = scene_of(row).step.who is Who.ONE
        return {"seat": tabletop.longest_uncalled.key} if for_one else {}

    @classmethod
    def untitled(cls, saved: dict[str, Any]) -> str:
        """What the shelf calls these saved answers, if they have no title."""
        return str(_("A roll"))

    def filled(self) -> Self:
        """The form as it was sent, or as it would be sent if the GM changed nothing."""
        if self.is_bound:
            return self
        defaults = {field.name: field.initial for field in self if field.initial is not None}
        return type(self)(self.tabletop, self.query, defaults)

    def previewed(self) -> dict[str, Any]:
        filled = self.filled()
        if not filled.is_valid():
            return {"problem": next(iter(filled.errors.values()))[0]}
        has_heroes = filled.cleaned_data.get("seats", self.tabletop.here)
        if self.for_later and self.previews_odds and not has_heroes:
            return {"problem": _("The odds show here when there are heroes to try it.")}
        return filled.preview(filled.cleaned_data)

    def worth_saving(self) -> dict[str, Any]:
        """A valid form's answers as plain values, less the title.

        It lists `seats` only if some were left out, so that a call to all reaches a late child too.
        """
        saved = {}
        for name in self.fields.keys() - {"once", "quoted", "seats", "title"}:
            cleaned = self.cleaned_data.get(name)
            saved[name] = cleaned if type(cleaned) in (str, int, bool) else self[name].data
        chosen = self.cleaned_data.get("seats")
        if chosen and (self.named_seat or len(chosen) < len(self.tabletop.here)):
            saved["seats"] = [seat.key for seat in chosen]
        return saved

    def title_author(self) -> int | None:
        """The seat of the child whose words the title is, even if the GM has touched them up."""
        title = self.cleaned_data.get("title", "")
        if self.prepared:
            quote = self.prepared.quote
            return quote.author_id if quote and _is_based_on(title, quote.words) else None
        idea = idea_of(self.named_seat) if self.named_seat else None
        if not _is_based_on(title, self.cleaned_data["quoted"] or (idea.words if idea else "")):
            return None
        # The hero may have left while the GM was reading.
        seats = self.tabletop.seats.values()
        return next((seat.pk for seat in seats if seat.key == self.query.get("seat")), None)

    def typed_title(self) -> Title:
        """Stores a `Quote`, if the title is a child's words."""
        text, author = self.cleaned_data.get("title", ""), self.title_author()
        return Title.quoting(self.tabletop, author, text) if author else Title(text)

    @cached_property
    def named_seat(self) -> Seat | None:
        """The seated hero whom the address names, if any."""
        return next((s for s in self.tabletop.seated if s.key == self.query.get("seat")), None)

    @property
    def seat(self) -> Seat:
        """The same, for a dialog that makes no sense without one."""
        if self.named_seat is None:
            raise Http404
        return self.named_seat

    @cached_property
    def earlier_roll(self) -> Roll | None:
        return roll_before(self.tabletop, self.seat)

    def named_roll(self) -> Roll:
        """The roll that the address names, if it is one that can still be corrected."""
        rolls = {str(roll.pk): roll for roll in (self.seat.roll, self.earlier_roll) if roll}
        roll = require_current(rolls.get(self.query.get("roll", "")))
        require_current(roll.state != RollState.CANCELLED)
        return roll

    def start_from_idea(self, field: str) -> None:
        """Fills in the title, and the Trait or skill in `field`, from the named hero's idea."""
        if IDEA in self.query and self.named_seat and (idea := idea_of(self.named_seat)):
            given = {field: idea.what, "title": idea.words, "quoted": idea.words}
            self.initial = {**self.initial, **given}

    @cached_property
    def accepts_idea_of(self) -> Seat | None:
        """The hero whose waiting idea this valid form answers. They may have had another since."""
        seat = self.named_seat
        if IDEA not in self.query or not seat or seat not in self.cleaned_data.get("seats", ()):
            return None
        idea = idea_of(seat)
        return seat if idea and idea.words == self.cleaned_data["quoted"] else None

    def ask_who(self, label: str = "") -> None:
        """Adds a `seats` field, ticked for the hero that the address names, or for everyone."""
        here, named = self.tabletop.here, self.query.get("seat", EVERYONE)
        self.fields["seats"] = forms.TypedMultipleChoiceField(
            label=label or _("Who"),
            choices=[(seat.key, seat_card(seat)) for seat in here],
            coerce=self.tabletop.seat,
            initial=[seat.key for seat in here if named in (seat.key, EVERYONE)],
            widget=ManyChips,
        )
        if LATER in self.query:
            self.fields["seats"].help_text = _("With everyone ticked, it includes latecomers too.")

    def clean_seats(self) -> list[Seat]:
        return list(dict.fromkeys(self.cleaned_data["seats"]))


def _is_based_on(title: str, said: str) -> bool:
    """Whether one holds the other, or they are mostly the same."""
    title, said = title.casefold(), said[: words.SENTENCE_LIMIT].casefold()
    return bool(title and said) and (
        said in title or title in said or SequenceMatcher(None, title, said).ratio() > 0.6
    )


def seat_card(seat: Seat) -> Card:
    return Card(seat.name, picture=portrait_url(seat.hero.portrait))


def title_field(label: Any = None, example: Any = None) -> WordsField:
    return WordsField(
        label=label or _("Title"),
        what=_("A title"),
        kind="story",
        limit=words.SENTENCE_LIMIT,
        required=False,
        widget=forms.TextInput(attrs={"placeholder": example or _("Cross the rope bridge")}),
    )


def picture_field() -> forms.ChoiceField:
    """For something that the GM gives. With none picked, the picture is found from its name."""
    cards = [(each.key, Card(each.name, thing=each.key)) for each in (*TREASURE, *ANIMALS)]
    widget = Swatches(attrs={"class": "treasure"})
    return forms.ChoiceField(label=_("Picture"), choices=cards, required=False, widget=widget)


def number_field(
    label: Any, least: int, most: int, initial: int | None = None, **more: Any
) -> forms.IntegerField:
    """It may be left blank, unless `required` is given."""
    more = {"required": False, "initial": initial, "min_value": least, "max_value": most} | more
    return forms.IntegerField(label=label, **more)


class NamedNumbers(forms.NumberInput):
    """Any whole number, with the usual ones a tap away."""

    template_name = "forms/widgets/named_numbers.html"

    def __init__(self, names: Mapping[int, str | Promise]) -> None:
        super().__init__()
        self.names = names

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"names": self.names}
