"""The order of the questions, which depends on the answers so far."""

from typing import Any

from django.utils.translation import gettext as _

from characters.forms.gold_glory import questions
from characters.forms.gold_glory.draft import read
from characters.forms.step import Draft, Step


def steps(draft: Draft) -> list[Step]:
    answers = read(draft)
    question, done = _("Who will you be?"), bool(answers.start or answers.editing)
    return [Step("start", question, questions.StartForm, done, icon="crown")]


def preview(draft: Draft) -> dict[str, Any]:
    return {"choices": read(draft).choices}
