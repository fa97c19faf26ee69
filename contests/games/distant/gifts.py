"""The GM adds a Talent, a Named Item or a woken Inheritance to a hero's sheet."""

from typing import Any

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from characters.games.distant.display import inheritance_card
from characters.portraits.things import picture_for
from characters.rules.distant import changes, suggestions
from characters.rules.distant.checks import clash
from characters.rules.distant.choices import FOLLOWERS, Details, NamedItem
from characters.rules.distant.hero import Hero
from characters.rules.distant.traits import Trait
from characters.rules.language import Text
from characters.rules.our_words import Kind
from characters.site.forms import WordsField
from characters.site.widgets import Cards, Chips
from contests.dialogs.forms import Dialog, picture_field
from contests.engine.events import LogEntry, Wording
from contests.engine.play import Play
from contests.engine.visibility import Reader
from contests.games.distant.rolls.forms import TRAITS
from contests.games.distant.world.actions import world_of
from contests.models import Seat, Undo
from contests.seats import presents

# By the field of the grant that holds the gift.
_SENTENCES = {
    "talent": _("%(hero)s learned a Talent: %(words)s"),
    "item": _("%(hero)s was given a Named Item: %(words)s"),
    "inheritance": _("%(hero)s woke an Inheritance: %(words)s"),
}
_KINDS: dict[str, Kind] = {"talent": "talent", "item": "item", "inheritance": "card"}
_STEPS = {
    "talent": _("%(hero)s’s new Talent"),
    "item": _("%(hero)s’s new Named Item"),
    "inheritance": _("waking %(hero)s’s Inheritance"),
}


class Granted(LogEntry, tag="granted"):
    # Its place among the hero's grants, where its name is.
    place: int
    gift: str

    def wording(self, reader: Reader) -> Wording:
        name = reader.sheet_words("grants", self.place, self.gift, "name", kind=_KINDS[self.gift])
        return Wording(reader.say(_SENTENCES[self.gift], words=name), is_reward=True)

    def step(self, reader: Reader) -> SafeString:
        return reader.say(_STEPS[self.gift])


def _grant(play: Play, seat: Seat, sheet: Hero, undo: Undo = Undo.STEP) -> None:
    """`sheet` is the hero with one more grant."""
    gift = next(field for field in _SENTENCES if getattr(sheet.grants[-1], field))
    presents.give(play, seat, sheet)
    play.record("grant", Granted(len(sheet.grants) - 1, gift), seat=seat, undo=undo)


class TalentForm(Dialog):
    heading = _("Give a Talent")
    send = _("Give")
    trait = forms.TypedChoiceField(
        label=_("Trait"), choices=TRAITS, coerce=Trait, initial=Trait.ATHLETICS.value, widget=Chips
    )
    name = WordsField(label=_("Talent"), what=_("A Talent"), kind="talent")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        sheet = changes.grant_talent(self.seat.hero.distant, answers["trait"], answers["name"])
        _grant(play, self.seat, sheet)


class NamesAnItem(Dialog):
    name = WordsField(
        label=_("Its name"),
        what=_("An item's name"),
        kind="item",
        initial=suggestions.ITEM_NAMES[0],
    )
    good_for = WordsField(
        label=_("What it is good for"),
        what=_("What it is good for"),
        kind="item",
        initial=suggestions.ITEM_USES[0],
    )


class ItemForm(NamesAnItem):
    heading = _("Give a Named Item")
    send = _("Give")
    template = "contests/games/distant/gifts/item.html"
    picture = picture_field()
    ideas = [
        (Text(name), Text(use), picture_for(name))
        for name, use in zip(suggestions.ITEM_NAMES, suggestions.ITEM_USES, strict=True)
    ]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        item = (answers["name"], answers["good_for"], answers["picture"])
        _grant(play, self.seat, changes.grant_item(self.seat.hero.distant, *item))


class PartyItemForm(NamesAnItem):
    """A scene's gift. A hero who has an item of that name already is passed over."""

    heading = _("Give a Named Item")
    send = _("Give")

    def prepare(self) -> None:
        self.ask_who()

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        for seat in answers["seats"]:
            sheet, name = seat.hero.distant, answers["name"]
            if name.casefold() not in {item.name.casefold() for item in sheet.items}:
                undo = Undo.ALONG if play.has_step else Undo.STEP
                _grant(play, seat, changes.grant_item(sheet, name, answers["good_for"]), undo)


class WakeForm(NamesAnItem):
    heading = _("Wake the sleeping Inheritance")
    send = _("Wake it")
    template = "contests/games/distant/gifts/wake.html"
    animal = WordsField(
        label=_("Animal shape"), what=_("An animal"), kind="animal", initial=suggestions.ANIMALS[0]
    )
    followers = forms.IntegerField(
        label=_("Followers"), min_value=FOLLOWERS[0], max_value=FOLLOWERS[-1], initial=FOLLOWERS[0]
    )

    def prepare(self) -> None:
        offered = world_of(self.tabletop.table).offered_inheritances
        first = self.seat.hero.distant.inheritances[0]
        self.on_offer = {each.key: each for each in offered if not clash(first, each)}
        cards = [(key, inheritance_card(each)) for key, each in self.on_offer.items()]
        self.fields["inheritance"] = forms.ChoiceField(
            label=_("Inheritance"), choices=cards, widget=Cards
        )

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        item = NamedItem(answers["name"], answers["good_for"])
        details = Details(item, answers["animal"], answers["followers"])
        chosen = self.on_offer[answers["inheritance"]]
        _grant(play, self.seat, changes.wake(self.seat.hero.distant, chosen, details))
