from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from characters import files
from characters.models import Hero
from characters.rules.refusal import Refused
from characters.site.forms import Form

_SALT = "hero-file"


class LoadForm(Form):
    # No `accept`: mail programs change a file's ending, and a picker would then hide it.
    file = forms.FileField(label=_("Hero file"), allow_empty_file=True)

    def clean_file(self) -> tuple[files.HeroFile, list[str]]:
        try:
            return files.from_bytes(self.cleaned_data["file"].read())
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class SecondCopyForm(Form):
    """Holds a checked file while we ask whether to make a second copy, so nothing is stored yet.

    The file is compressed to fit in a request, and signed so that we only decompress our own data.
    """

    packed = forms.CharField(label=_("Hero file"), widget=forms.HiddenInput)
    known_copies = forms.IntegerField(label=_("Copies"), min_value=0, widget=forms.HiddenInput)

    @classmethod
    def about(cls, hero: Hero, known_copies: int) -> "SecondCopyForm":
        packed = signing.dumps(files.to_bytes(hero).decode(), salt=_SALT, compress=True)
        return cls(initial={"packed": packed, "known_copies": known_copies})

    def clean_packed(self) -> Any:
        try:
            text = signing.loads(self.cleaned_data["packed"], salt=_SALT)
        except signing.BadSignature:
            raise forms.ValidationError(_("We lost hold of that file. Pick it again.")) from None
        return files.from_bytes(text.encode())[0]
