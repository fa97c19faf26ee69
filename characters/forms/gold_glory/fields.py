"""Fields that several deeds share."""

from enum import StrEnum

from django import forms
from django.utils.functional import Promise


def one_of(kind: type[StrEnum], label: Promise) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=[(each, each) for each in kind], coerce=kind)


def key_field(label: Promise) -> forms.CharField:
    """The rules know which keys exist, and say so better than a form can."""
    return forms.CharField(label=label)
