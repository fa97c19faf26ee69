from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from characters.display.card import Card
from contests.forms.dialog import Dialog
from contests.forms.table import OptionsForm


@dataclass(frozen=True)
class GameForms:
    """The forms that one game brings to a table."""

    dialogs: Mapping[str, type[Dialog]]
    options: type[OptionsForm]
    # The Traits or skills that a child may ask to try something with.
    things_to_try: Sequence[tuple[str, Card]]
