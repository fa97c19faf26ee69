from django import forms
from django.utils.translation import gettext_lazy as _

from characters.rules import words
from characters.site.forms import WordsField
from characters.site.widgets import ChipButtons
from contests.engine.replies import SeatForm
from contests.engine.tabletop import Tabletop
from contests.models import Seat


class IdeaForm(SeatForm):
    words = WordsField(
        label=_("What is your idea? You can just say it out loud."),
        what=_("An idea"),
        limit=words.SENTENCE_LIMIT,
        required=False,
    )
    what = forms.ChoiceField(label=_("What will you use?"), widget=ChipButtons)

    def prepare(self, tabletop: Tabletop, seat: Seat) -> None:
        self.fields["what"].choices = tabletop.game.things_to_try.items()  # type: ignore[attr-defined]
