"""The GM writes a line of their own into the story so far."""

from typing import Any

from django import forms
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from characters.site.forms import WordsField
from characters.site.sentences import isolated
from contests import limits
from contests.dialogs.forms import Dialog
from contests.engine.events import LogEntry, Wording
from contests.engine.play import Play
from contests.engine.visibility import Reader


class StoryLine(LogEntry, tag="story-line"):
    words: str

    def wording(self, reader: Reader) -> Wording:
        return Wording(isolated(self.words))

    def step(self, reader: Reader) -> SafeString:
        return reader.say(_("your line “%(words)s”"), words=Truncator(self.words).chars(30))


class LineForm(Dialog):
    heading = _("Add a line to the story")
    send = _("Add it")
    while_paused = True

    words = WordsField(
        label=_("What happened?"),
        help_text=_("It goes under the latest picture, where the children can read it."),
        what=_("A line of the story"),
        limit=limits.STORY_LINE_LENGTH,
        widget=forms.Textarea(attrs={"rows": 3}),
    )

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        play.record("story-line", StoryLine(answers["words"]))
