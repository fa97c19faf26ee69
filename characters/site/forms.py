"""What every form shares: kind messages and tidy words."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters.rules import words
from characters.rules.language import Text, english
from characters.rules.our_words import Kind, ours, to_store
from characters.rules.refusal import Refused
from characters.site.widgets import ChipButtons

_KIND_MESSAGES = {
    "required": _("We need an answer for “%(label)s”."),
    "invalid_choice": _("That is not one of the choices for “%(label)s”. Please pick again."),
    "invalid": _("“%(label)s” needs a whole number."),
    "min_value": _("“%(label)s” cannot be less than %(limit_value)s."),
    "max_value": _("“%(label)s” cannot be more than %(limit_value)s."),
}


class Form(forms.Form):
    def add_error(self, field: str | None, error: Any) -> None:
        if field and isinstance(error, forms.ValidationError):
            error = [self._kindly(field, each) for each in error.error_list]
        super().add_error(field, error)

    def _kindly(self, name: str, error: forms.ValidationError) -> forms.ValidationError:
        field, code = self.fields[name], error.code or ""
        is_about_numbers = isinstance(field, forms.IntegerField)
        if code not in _KIND_MESSAGES or (code == "invalid" and not is_about_numbers):
            return error
        params = {**(error.params or {}), "label": field.label or name}
        return forms.ValidationError(_KIND_MESSAGES[code], code, params)

    def answers(self) -> dict[str, Any]:
        """Gives the cleaned data, or raises Refused with the first error."""
        if not self.is_valid():
            raise Refused(str(next(iter(self.errors.values()))[0]))
        return self.cleaned_data


class WordsField(forms.CharField):
    """One tidy line of someone's own words.

    Give it a `kind` if we may fill it in with our words, so that they stay ours when sent back.
    """

    def __init__(
        self,
        *,
        what: str | Promise,
        limit: int = words.PHRASE_LIMIT,
        kind: Kind | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.what, self.limit, self.kind = what, limit, kind
        self.widget.attrs.update(maxlength=limit, autocomplete="off")

    def to_python(self, value: Any) -> str:
        # A prepared answer may be a `Text`. Take its English, because `str()` would translate it.
        text = super().to_python(english(value) if isinstance(value, Text) else value)
        try:
            typed = words.typed(text, str(self.what), self.limit) if text else ""
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal
        return to_store(typed, self.kind) if self.kind else typed

    def prepare_value(self, value: Any) -> Any:
        return ours(value, self.kind) if self.kind and isinstance(value, str) else value


class NotesField(forms.CharField):
    """Several lines of a grown-up's words."""

    widget = forms.Textarea(attrs={"rows": 6})

    def to_python(self, value: Any) -> str:
        return "\n".join(words.tidy(line) for line in (super().to_python(value) or "").splitlines())


def suggestions(ideas: Iterable[str], label: Any) -> forms.ChoiceField:
    """Words to tap, for a child who would rather not type."""
    choices = [(idea, Text(idea)) for idea in ideas]
    return forms.ChoiceField(label=label, choices=choices, required=False, widget=ChipButtons)
