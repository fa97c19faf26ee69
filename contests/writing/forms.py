"""The editor's two forms: an adventure's cover, and one scene."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.conf.locale import LANG_INFO
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from characters.portraits.things import THINGS, TREASURE
from characters.rules import words
from characters.rules.language import Text
from characters.site.forms import Form, WordsField
from characters.site.picture_cards import Card
from characters.site.widgets import Chips, ManyChips
from contests.adventures import wording
from contests.dialogs.forms import number_field
from contests.dialogs.galleries import Gallery, ManyGallery, cast_cards, place_cards, thing_url
from contests.engine.games import GAMES
from contests.rules.adventures.drafts import BLANK
from contests.rules.adventures.limits import MOST_SCENES, PASSAGE_LIMIT, TITLE_LIMIT, untitled
from contests.rules.adventures.shape import FOLLOWING, Adventure, Kind, Scene, When, outcomes_of
from contests.rules.pictures import CAST, MOST_CAST, MOST_THINGS, PLACES
from contests.writing.records import NEW_SCENE, THE_END, Values, outcome_prefix, values_of
from contests.writing.saving import SelfSavingForm

Fields = dict[str, forms.Field]
COVER_PARTS = ("title", "pitch", "truth", "afterwards", "language")
_GIFT_CARD = Card("", "sparkles", hue="teal")


def _words(label: Any, limit: int = words.PHRASE_LIMIT, hint: Any = "", **more: Any) -> WordsField:
    more.setdefault("required", False)
    more.setdefault("widget", forms.TextInput(attrs={"placeholder": hint}))
    return WordsField(label=label, what=_("“%s”") % label, limit=limit, **more)


def _passage(label: Any, rows: int = 3, hint: Any = "") -> WordsField:
    return _words(label, PASSAGE_LIMIT, widget=forms.Textarea({"rows": rows, "placeholder": hint}))


def _pick(label: Any, choices: Any, widget: Any = None) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=widget, required=False)


class Ticks(forms.MultipleChoiceField):
    def __init__(self, label: Any, choices: Any, most: int) -> None:
        super().__init__(label=label, choices=choices, required=False, widget=ManyGallery)
        self.most = most

    def validate(self, value: list[str]) -> None:
        if len(value) > self.most:
            too_many = gettext("“%(label)s” has room for %(most)d. Please untick some.")
            raise forms.ValidationError(too_many % {"label": self.label, "most": self.most})
        super().validate(value)


class CoverForm(SelfSavingForm):
    def __init__(self, draft: Adventure, data: Any = None) -> None:
        super().__init__({name: getattr(draft, name) for name in COVER_PARTS}, data)
        languages = {code: info["name_local"] for code, info in LANG_INFO.items() if "name" in info}
        choices = ({draft.language: draft.language} | languages).items()
        self.fields = {
            "title": _words(_("Title"), TITLE_LIMIT, required=True),
            "pitch": _passage(_("What it is about")),
            "truth": _passage(_("What is really going on")),
            "afterwards": _passage(_("What to do after the end")),
            "language": forms.ChoiceField(label=_("Language"), choices=list(choices)),
        }


@dataclass(frozen=True)
class OutcomeFields:
    heading: str
    hue: str
    # It is shown folded, unless it has been written.
    is_spare: bool
    fields: dict[str, forms.BoundField]

    @property
    def is_card(self) -> bool:
        return "label" in self.fields


class SceneForm(SelfSavingForm):
    """It has the fields of the kind of step that its tab is showing."""

    def __init__(self, draft: Adventure, scene: Scene, data: Any = None) -> None:
        super().__init__(values_of(scene), data)
        self.draft, self.scene, self.game = draft, scene, GAMES[draft.game]
        self.allowed = self.game.scenes.allowed
        self.kind = Kind(self.was["kind"]) if self.was["kind"] in tuple(Kind) else scene.step.kind
        kinds = [(kind.value, wording.kind_card(kind)) for kind in self.allowed.steps]
        self.fields = self._picture("") | {
            "place": _pick(_("Where"), place_cards, Gallery(attrs={"class": "of-places"})),
            "title": _words(
                _("Title"),
                TITLE_LIMIT,
                _("Cross the rope bridge"),
                help_text=_("Children see it as the name of the roll, vote or goal."),
            ),
            "read": _passage(_("Read aloud"), 6, _("What do the heroes see? What happens?")),
            "note": _passage(_("A note for the GM")),
            "meanwhile": _passage(_("A note for after Start")),
            "kind": forms.ChoiceField(label=_("What the heroes do"), choices=kinds, widget=Chips),
        }
        self.step_names = list(step := self._step())
        self.fields |= step
        for place, when in enumerate(outcomes_of(self.kind)):
            self.fields |= self._outcome(outcome_prefix(place), when)

    def _picture(self, prefix: str) -> Fields:
        keys = dict.fromkeys([*(each.key for each in TREASURE), *self.stored[f"{prefix}things"]])
        things = [(k, Card(THINGS[k].name, picture=thing_url(k))) for k in keys if k in THINGS]
        places = [("", _("The same place")), *((key, each.name) for key, each in PLACES.items())]
        fields = {
            "place": _pick(_("Where"), places),
            "night": forms.BooleanField(label=_("At night"), required=False),
            "cast": Ticks(_("Who is there"), cast_cards, MOST_CAST),
            "things": Ticks(pgettext("in a picture", "Things"), things, MOST_THINGS),
            "caption": _words(_("Caption"), words.SENTENCE_LIMIT),
        }
        return {prefix + name: field for name, field in fields.items()}

    def _step(self) -> Fields:
        parts = self.allowed.steps.get(self.kind, ())
        goals = [(s.id, name) for s, name in self._scenes() if s.step.kind is Kind.GOAL]
        uses, hint = self.game.things_to_try.items(), _("With none ticked, each uses their best.")
        fields: Fields = {
            "uses": forms.MultipleChoiceField(
                label=_("They may use"),
                help_text=hint,
                choices=uses,
                widget=ManyChips,
                required=False,
            ),
            "fits": forms.MultipleChoiceField(
                label=_("These fit"),
                help_text=_("With none ticked, a child may claim each of theirs once."),
                choices=self._fits,
                widget=ManyChips,
                required=False,
            ),
            "who": forms.ChoiceField(label=_("Who rolls"), choices=wording.WHO, widget=Chips),
            "difficulty": _pick(_("How hard"), wording.DIFFICULTIES, Chips),
            "hidden": forms.BooleanField(label=_("Keep the difficulty secret"), required=False),
            "foe": forms.ChoiceField(label=_("The foe"), choices=cast_cards, widget=Gallery),
            "name": _words(_("Its name"), words.NAME_LIMIT),
            "thing": _words(_("A thing to keep"), hint=_("A golden key")),
            "good_for": _words(_("What it is good for"), hint=_("Opening doors")),
            "pays": _pick(_("The goal to pay for"), [("", _("The last one before this")), *goals]),
        }
        labels = {
            "count": _("How many"),
            "threat": _("Threat"),
            "gold": _("Gold"),
            "glory": _("Glory"),
        }
        for part in labels.keys() & parts:
            fields[part] = self._number(labels[part], part, required=True)
        step = {part: fields[part] for part in parts}
        if "difficulty" in parts:
            step["number"] = self._number(_("Or a number"), "difficulty", required=False)
        return step

    def _fits(self) -> list[tuple[str, Card]]:
        """Each has the emblem and colour of its Trait or skill."""
        return [
            (name, replace(self.game.things_to_try.get(group, _GIFT_CARD), title=Text(name)))
            for group, names in self.allowed.fits.items()
            for name in names
        ]

    def _number(self, label: Any, part: str, required: bool) -> forms.Field:
        may = self.allowed.numbers[part]
        return number_field(label, may[0], may[-1], required=required)

    def _outcome(self, prefix: str, when: When) -> Fields:
        fields: Fields = {
            "words": _passage(_("Then read")),
            "next": forms.ChoiceField(label=_("Leads to"), choices=self._ways(f"{prefix}next")),
            "found": _words(_("Something they find"), hint=_("A card can need it later")),
        }
        if when is When.CARD:
            found = [each.found for scene in self.draft.scenes for each in scene.outcomes]
            needs = dict.fromkeys(filter(None, [*found, self.stored[f"{prefix}needs"]]))
            fields |= {
                "label": _words(_("Words on the card"), hint=_("Ask the wizard")),
                "shows": _pick(_("Picture on the card"), _card_pictures),
                "needs": _pick(
                    _("Only if they have"), [("", _("Nothing")), *((n, n) for n in needs)]
                ),
            }
        return {prefix + name: field for name, field in fields.items()} | self._picture(prefix)

    def _scenes(self) -> list[tuple[Scene, str]]:
        numbered = enumerate(self.draft.scenes, 1)
        return [(each, f"{n}. {each.title}" if each.title else untitled(n)) for n, each in numbered]

    def _ways(self, name: str) -> list[tuple[str, Any]]:
        is_last = self.scene.id == self.draft.scenes[-1].id
        following = _("The next scene, or else the end") if is_last else _("The next scene")
        ways = {FOLLOWING: following, NEW_SCENE: _("A new scene"), THE_END: _("The end")}
        listed: dict[str, Any] = ways | {scene.id: title for scene, title in self._scenes()}
        listed.setdefault(self.stored[name], _("A scene that is gone"))
        return list(listed.items())

    def step_fields(self) -> dict[str, forms.BoundField]:
        return {name: self[name] for name in self.step_names}

    def outcomes(self) -> list[OutcomeFields]:
        shown = []
        for place, when in enumerate(outcomes_of(self.kind)):
            prefix = outcome_prefix(place)
            own = {n.removeprefix(prefix): self[n] for n in self.fields if n.startswith(prefix)}
            heading = (
                gettext("Card %d") % (place + 1) if when is When.CARD else wording.HEADINGS[when]
            )
            is_spare = place > 1 and self.scene.outcomes[place] == BLANK
            shown.append(
                OutcomeFields(str(heading), wording.HUES.get(when, "green"), is_spare, own)
            )
        return shown

    def values_of_step(self) -> Values:
        """Those of the fields that change with the kind of step."""
        names = (n for n in self.fields if n in self.step_names or n.startswith("outcome"))
        return {name: self.stored[name] for name in names}

    def branches_asked_for(self) -> list[str]:
        """The outcomes that have just been sent to "A new scene". A repeated save asks for none."""
        asked = (name for name, value in self.cleaned_data.items() if value == NEW_SCENE)
        return [
            name for name in asked if name.endswith("_next") and self.was[name] == self.stored[name]
        ]

    def to_store(self) -> Values:
        values = super().to_store()
        waiting = [name for name in values if name.endswith("_next") and values[name] == NEW_SCENE]
        return values | {name: self.stored[name] for name in waiting}


def _card_pictures() -> list[tuple[Any, Any]]:
    return [
        ("", _("Find one from the words")),
        (_("Cast"), [(key, each.name) for key, each in CAST.items()]),
        (_("Places"), [(key, each.name) for key, each in PLACES.items()]),
        (
            pgettext("in a picture", "Things"),
            [(k, each.name) for k, each in THINGS.items() if k not in (*CAST, *PLACES)],
        ),
    ]


class ArrangingForm(Form):
    """A tap in the list of scenes names its result, so that a second one does no more."""

    new = forms.RegexField(r"^scene-[a-z0-9]{4}\Z", required=False)
    to = forms.IntegerField(label=_("Place"), min_value=0, max_value=MOST_SCENES, required=False)
