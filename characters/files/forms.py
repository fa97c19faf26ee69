from django import forms
from django.utils.translation import gettext_lazy as _

from characters import files
from characters.files.fields import PackedField, UploadField, pack
from characters.models import Hero
from characters.site.forms import Form

_SALT = "hero-file"


class LoadForm(Form):
    file = UploadField(files.from_bytes, label=_("Hero file"))


class SecondCopyForm(Form):
    """Asks whether to make a second copy of a hero."""

    packed = PackedField(files.from_bytes, salt=_SALT, label=_("Hero file"))
    known_copies = forms.IntegerField(label=_("Copies"), min_value=0, widget=forms.HiddenInput)

    @classmethod
    def about(cls, hero: Hero, known_copies: int) -> "SecondCopyForm":
        packed = pack(files.to_bytes(hero), _SALT)
        return cls(initial={"packed": packed, "known_copies": known_copies})
