from typing import Any, ClassVar

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext as _

from characters.models import Hero
from characters.rules.refusal import require
from characters.sheets.values import HOLD, Circumstances, SheetFact, SheetOutcome
from characters.site.forms import Form
from characters.site.games import game_of


class SheetForm(Form):
    """The form of one sheet action. It serves a hero alone and a hero at a table alike."""

    # If set, only the GM may do this at a table, and a player is refused with this message.
    gm_only: ClassVar[str | Promise] = ""
    # If set, nobody may do this at a table, and anyone is refused with this message.
    alone_only: ClassVar[str | Promise] = ""
    # An action that changes nothing is harmless to repeat, so an old page may still send it.
    changes_sheet: ClassVar[bool] = True

    def __init__(self, hero: Hero, circumstances: Circumstances, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.hero, self.circumstances = hero, circumstances

    def outcome(self, *args: Any, **kwargs: Any) -> SheetOutcome:
        """Takes each field's cleaned value by name. It applies the rules, and saves nothing."""
        raise NotImplementedError


class Hold(SheetForm):
    """Puts something from the backpack in the figure's hand, or with no picture, puts it back."""

    changes_sheet = False
    picture = forms.CharField(required=False)

    def outcome(self, picture: str) -> SheetOutcome:
        sheet = self.hero.sheet
        packed = {each.picture for each in game_of(self.hero).backpack(sheet)}
        require(not picture or picture in packed, _("That is not in your backpack now."))
        news = _("It is in your hand!") if picture else _("It is back in your backpack.")
        return SheetOutcome(sheet, news, SheetFact(HOLD), look={"from_backpack": picture})
