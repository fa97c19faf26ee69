from typing import Any, ClassVar

from django.utils.functional import Promise

from characters.forms.base import Form
from characters.models import Hero
from characters.setting import Done, Setting


class Deed(Form):
    """One thing done on a sheet. The same form serves a hero alone and a hero at a table."""

    # At a table, the reason why a player may not do this. The GM still may.
    gm_only: ClassVar[str | Promise] = ""
    # At a table, the reason why nobody may do this from the sheet.
    alone_only: ClassVar[str | Promise] = ""
    # False for a deed that changes nothing, and so is harmless to repeat.
    changes_sheet: ClassVar[bool] = True

    def __init__(self, hero: Hero, setting: Setting, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.hero, self.setting = hero, setting

    def do(self, answers: dict[str, Any]) -> Done:
        raise NotImplementedError
