from typing import Any, ClassVar

from django.utils.functional import Promise

from characters.models import Hero
from characters.sheets.values import Circumstances, SheetOutcome
from characters.site.forms import Form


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
