"""Form fields that carry a hero file or an adventure file."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from characters.rules.refusal import Refused

Reader = Callable[[bytes], tuple[Any, list[str]]]


class UploadField(forms.FileField):
    """Cleans to what the file holds, and any notes about it.

    It has no `accept`: mail programs change a file's ending, and a picker would then hide it.
    """

    def __init__(self, read: Reader, **kwargs: Any) -> None:
        super().__init__(allow_empty_file=True, **kwargs)
        self.read = read

    def clean(self, data: Any, initial: Any = None) -> Any:
        try:
            return self.read(super().clean(data, initial).read())
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class PackedField(forms.CharField):
    """Holds a checked file while we ask about it, so that nothing is stored yet.

    The file is compressed to fit in a request, and signed so that we only decompress our own data.
    """

    widget = forms.HiddenInput

    def __init__(self, read: Reader, *, salt: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.read, self.salt = read, salt

    def clean(self, value: Any) -> Any:
        try:
            text = signing.loads(super().clean(value), salt=self.salt)
        except signing.BadSignature:
            raise forms.ValidationError(_("We lost hold of that file. Pick it again.")) from None
        return self.read(text.encode())[0]


def pack(content: bytes, salt: str) -> str:
    """The initial value of a `PackedField` with the same salt."""
    return signing.dumps(content.decode(), salt=salt, compress=True)
