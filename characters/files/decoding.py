"""From bytes to text, whichever way an editor or a mail program saved it."""

import json
import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.files.format import MOST_BYTES
from characters.rules.refusal import Refused, require

_PICTURE = gettext_lazy("This is a picture, not a hero file.")
_OTHER_FILES = {
    b"PK\x03\x04": gettext_lazy(
        "This is a zip or a Word file. If it is a zip, open it and pick one hero inside."
    ),
    b"%PDF": gettext_lazy("This is a PDF, for printing. Pick the file from “Save a copy”."),
    b"{\\rtf": gettext_lazy("This file was saved as rich text. Save it as plain text."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
}


def text_of(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note for the child if its letters had to be guessed."""
    require(
        len(content) <= MOST_BYTES,
        _("This file is too big. A hero file is under %d MB.") % (MOST_BYTES // 10**6),
    )
    for start, message in _OTHER_FILES.items():
        require(not content.startswith(start), str(message))
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding), []
    except UnicodeDecodeError:
        note = _("This file had old Windows letters. Check that your words look right.")
        return _windows_text(content, encoding), [note]


def _windows_text(content: bytes, encoding: str) -> str:
    """UTF-8 with a damaged byte also decodes as Windows-1252, but with every accent garbled."""
    broken = _("We cannot read some letters in this file. It may be damaged, or not a hero file.")
    has_utf8 = re.search(r"[^\x00-\x7f]", content.decode(errors="ignore"))
    require(encoding == "utf-8" and not has_utf8, broken)
    try:
        return content.decode("cp1252")
    except UnicodeDecodeError:
        raise Refused(broken) from None
