"""The builder asks one question a screen. Each answer is merged into the hero's draft."""

from dataclasses import dataclass
from typing import Any

from characters.forms.base import Form

Draft = dict[str, Any]


class StepForm(Form):
    template = "characters/builder/question.html"

    def __init__(self, draft: Draft, about: Any = None, data: Any = None) -> None:
        super().__init__(data)
        self.draft, self.about = draft, about
        self.prepare()

    def prepare(self) -> None:
        """Fit the fields to the draft."""

    def answer(self) -> Draft:
        raise NotImplementedError

    def stays(self) -> bool:
        """Whether the child is still fiddling with this question."""
        return False


@dataclass(frozen=True)
class Step:
    slug: str
    question: str
    form: type[StepForm]
    done: bool
    hint: str = ""
    icon: str = "sparkles"
    hue: str = ""
    # Handed to the form, for a question that is asked more than once.
    about: Any = None
