"""A form that is sent again and again while someone types, perhaps from more than one tab."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from characters.site.forms import Form, WordsField
from contests.writing.records import Values, is_same, joined


def began_from(data: Any) -> Values:
    """The values that the sending tab last knew, which it keeps in its field `was`."""
    try:
        was = forms.JSONField(required=False).clean(data.get("was") if data else None)
    except (forms.ValidationError, RecursionError):
        return {}
    return was if isinstance(was, dict) else {}


class SelfSavingForm(Form):
    """Only what this tab has changed is saved. One bad answer does not hold back the others."""

    def __init__(self, stored: Values, data: Any = None) -> None:
        super().__init__(data, initial=stored)
        self.stored, self.was = stored, stored | began_from(data)
        self.meets_another_tab = False
        # The values of fields that the reply draws afresh.
        self.redrawn: Values = {}

    def to_store(self) -> Values:
        self.is_valid()
        values = dict(self.stored)
        for name, typed in list(self.cleaned_data.items()):
            field = self.fields[name]
            limit = field.limit if isinstance(field, WordsField) else 0
            value = joined(self.was[name], self.stored[name], typed, is_text=bool(limit))
            if limit and len(value) > limit:
                too_long = _(
                    "With what another tab has saved, “%s” is too long. Please shorten it."
                )
                self.add_error(name, too_long % field.label)
                continue
            values[name] = value
            self.meets_another_tab |= bool(limit) and not is_same(value, typed)
        return values

    def was_field(self) -> str:
        """What the tab's `was` must be from now on."""
        sent = self.cleaned_data if self.is_bound else {}
        return json.dumps(
            {name: sent.get(name, self.was[name]) for name in self.fields} | self.redrawn
        )
