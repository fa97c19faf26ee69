"""What every form shares: kind messages and tidy words."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.rules import words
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
    """One tidy line of someone's own words."""

    def __init__(self, *, what: str, limit: int = words.PHRASE_LIMIT, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.what, self.limit = what, limit
        self.widget.attrs.update(maxlength=limit, autocomplete="off")

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        try:
            return words.typed(text, self.what, self.limit) if text else ""
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class NotesField(forms.CharField):
    """Several lines of a grown-up's words."""

    widget = forms.Textarea(attrs={"rows": 6})

    def to_python(self, value: Any) -> str:
        return "\n".join(words.tidy(line) for line in (super().to_python(value) or "").splitlines())


def suggestions(ideas: Iterable[str], label: str) -> forms.ChoiceField:
    """Words to tap, for a child who would rather not type."""
    choices = [(idea, idea) for idea in ideas]
    return forms.ChoiceField(label=label, choices=choices, required=False, widget=ChipButtons)
