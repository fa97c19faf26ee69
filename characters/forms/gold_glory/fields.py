from enum import StrEnum
from typing import Any

from django import forms


def one_of(kind: type[StrEnum], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(each, each) for each in kind], coerce=kind, **options)
