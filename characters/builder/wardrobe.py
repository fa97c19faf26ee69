"""The builder's last question, where every part of the figure can be changed."""

from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext as _

from characters import portraits
from characters.builder import dressing
from characters.builder.steps import StepForm
from characters.drafts import Draft
from characters.portraits import Option, Part, body
from characters.site import chance
from characters.site.links import figure_url, portrait_url
from characters.site.picture_cards import Card
from characters.site.widgets import Swatches

_HANDS = (body.HELD, body.ALSO_HELD)
_CLOTHES = (body.OUTFIT, body.ARMOUR)


@dataclass(frozen=True)
class Drawer:
    """A few parts that are shown together, behind one picture."""

    key: str
    card: Card
    fields: list[forms.BoundField]


class LookForm(StepForm):
    """`about` is the game."""

    template = "characters/builder/portrait.html"

    def prepare(self) -> None:
        self.figure = dressing.figure_in(self.about, self.draft)
        self.worn = vars(self.figure.head) | vars(self.figure.body)
        for part in (*portraits.PARTS, *portraits.BODY_PARTS):
            self.fields[part.key] = forms.ChoiceField(
                label=part.label,
                choices=[(option.key, self._card(part, option)) for option in self._offered(part)],
                initial=self.worn[part.key],
                required=False,
                widget=Swatches(attrs={"class": "close-up" if part in _CLOTHES else ""}),
            )

    def _offered(self, part: Part) -> list[Option]:
        keys = (*body.TO_HOLD, self.worn[part.key])
        return [option for option in part.options if part not in _HANDS or option.key in keys]

    def _card(self, part: Part, option: Option) -> Card:
        if option.swatch:
            return Card(option.label, hue=option.swatch)
        if part in (*_HANDS, body.COMPANION):
            return Card(option.label, thing="" if option.key == "none" else option.key)
        if part in portraits.PARTS:
            # A hat would hide the hair and ears that are being chosen.
            bare = {"hat": "none"} if part.key in ("hair", "ears") else {}
            tried = self.figure.wearing(bare | {part.key: option.key})
            return Card(option.label, picture=portrait_url(tried.head))
        # Armour would hide the clothes, and the rest would only fill the picture.
        plain = dict.fromkeys(["held", "also_held", "companion", "hat", "armour_look"], "none")
        if part in _CLOTHES:
            plain |= {"build": "middle", "aid": "none", "beard": "none", "hair": "short"}
        tried = self.figure.wearing(plain | {part.key: option.key})
        return Card(option.label, figure=figure_url(tried))

    def drawers(self) -> list[Drawer]:
        face = portrait_url(self.figure.wearing({"hat": "none"}).head)
        drawers = {
            "face": (Card(_("Face"), picture=face), "face skin extra ears beard"),
            "hair": (Card(_("Hair, hat"), thing="hat"), "hair hair_colour hat"),
            "clothes": (
                Card(_("Clothes"), thing="cloak"),
                "outfit clothes_colour trim_colour armour_look",
            ),
            "hands": (Card(_("Hands"), thing="sword"), "held also_held"),
            "animal": (Card(_("Animal"), thing="cat"), "companion"),
            "body": (Card(_("Body"), thing="footprints"), "build aid backdrop"),
        }
        return [
            Drawer(key, card, [self[name] for name in names.split()])
            for key, (card, names) in drawers.items()
        ]

    def stays(self) -> bool:
        return "finish" not in self.data

    def answer(self) -> Draft:
        if "shuffle" in self.data:
            return {"looks": dressing.mixed_up(self.about, self.draft, chance.source)}
        sent = self.cleaned_data.items()
        picks = {part: key for part, key in sent if key and key != self.worn[part]}
        return dressing.picked(self.about, self.draft, picks) if picks else {}
