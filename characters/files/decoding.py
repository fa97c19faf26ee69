"""From bytes to text, whichever way an editor or a mail program saved it."""

import math

import charset_normalizer
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.files.format import MOST_BYTES
from characters.files.kinds import FileKind
from characters.rules.refusal import Refused, require

# With more to choose from, charset-normalizer reads Søren as Sřren.
_ENCODINGS = ["utf_8", "cp1252", *(f"utf_{n}{end}" for n in (16, 32) for end in ("", "_le", "_be"))]
SAVE_AS_UTF_8 = gettext_lazy("Ask a grown-up to save the file as UTF-8, then load it again.")
_FOR_PRINTING = gettext_lazy("This is a PDF, for printing. Pick the file from “Save a copy”.")
_RICH_TEXT = gettext_lazy("This file was saved as rich text. Save it as plain text.")


def text_of(content: bytes, kind: FileKind) -> tuple[str, bool]:
    """The text, and whether its letters had to be guessed."""
    require(len(content) <= MOST_BYTES, kind.too_big % (MOST_BYTES // 10**6))
    other_files = {
        (b"PK\x03\x04",): kind.is_zip,
        (b"%PDF",): _FOR_PRINTING,
        (b"{\\rtf",): _RICH_TEXT,
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): kind.is_picture,
    }
    for starts, message in other_files.items():
        require(not content.startswith(starts), str(message))
    # A child's own words can look garbled, so only the file's plain opening is judged, and no
    # encoding is ruled out for being messy.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, steps=1, chunk_size=32, threshold=math.inf
    ).best()
    # Almost any even number of bytes passes for UTF-16, but then even the plain words are lost.
    if match is None or (kind.format.encode() in content and kind.format not in str(match)):
        cause = _("We cannot read some letters in this file.")
        raise Refused(f"{cause} {SAVE_AS_UTF_8}")
    return str(match), match.encoding == "cp1252"
