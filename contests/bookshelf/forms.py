"""Beginning an adventure: from nothing, from a file, or from a spin."""

from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters import codes
from characters.files.fields import PackedField, UploadField, pack
from characters.models import Game
from characters.rules.refusal import Refused
from characters.site.forms import Form, WordsField
from characters.site.games import game_cards
from characters.site.widgets import Cards
from contests.adventures.actions import load
from contests.adventures.records import scenes_at
from contests.bookshelf import files
from contests.dialogs.forms import Dialog
from contests.engine.games import GAMES
from contests.engine.play import Play
from contests.rules.adventures import spinning
from contests.rules.adventures.limits import TITLE_LIMIT
from contests.rules.adventures.shape import Adventure, Kind
from contests.stage.drawing import drawing

_SALT = "adventure-file"
spinning.note_every_line()


def _key_field() -> forms.RegexField:
    hidden, pattern = forms.HiddenInput, r"^[a-z0-9]{12}\Z"
    return forms.RegexField(pattern, widget=hidden, required=False, initial=codes.new_key)


class ShelvingForm(Form):
    """Any form that puts a new adventure on the shelf."""

    once = _key_field()


class NewForm(ShelvingForm):
    game = forms.ChoiceField(
        label=_("Game"),
        choices=game_cards,
        initial=Game.values[0],
        widget=Cards(attrs={"class": "wide"}),
    )
    title = WordsField(
        label=_("Title"),
        help_text=_("You can change it later."),
        what=_("A title"),
        limit=TITLE_LIMIT,
        required=False,
    )


class LoadForm(ShelvingForm):
    file = UploadField(files.from_bytes, label=_("Adventure file"))


class LoadAnywayForm(ShelvingForm):
    """Asks whether to load an adventure that has problems."""

    packed = PackedField(files.from_bytes, salt=_SALT, label=_("Adventure file"))

    @classmethod
    def about(cls, adventure: Adventure) -> "LoadAnywayForm":
        return cls(initial={"packed": pack(files.to_bytes(adventure), _SALT)})


def spun(game: str, seed: str) -> Adventure:
    rules = GAMES[game].scenes
    return spinning.outline(spinning.deal(Random(seed)), game, rules.knacks, rules.allowed)


class SpinForm(Dialog):
    """At the desk. The seed makes what is played the same as what was shown."""

    heading = _("Spin a story")
    send = _("Play it")
    template = "contests/bookshelf/spin.html"
    needs_heroes = False

    seed = _key_field()

    def dealt(self) -> dict[str, Any]:
        deal = spinning.deal(Random(self["seed"].value() or ""))
        return {"deal": deal, "drawing": drawing(deal.picture, ())}

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        if scenes_at(play.table).exists():
            raise Refused(str(_("This table has an adventure. Put that away first.")))
        dealt, rules = spinning.deal(Random(answers["seed"])), play.game.scenes
        has_goals = Kind.GOAL in rules.allowed.steps
        load(
            play,
            spinning.in_any_language(dealt, play.table.game, rules.knacks, has_goals=has_goals),
        )
