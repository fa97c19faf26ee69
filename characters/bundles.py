"""One stylesheet and one script, joined from the small files in static/css and static/js.

A slow link pays for every request, and there is no build step to join them ahead of time.
"""

import hashlib
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import brotli
from django.conf import settings
from django.templatetags.static import static

TYPES = {"css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8"}
_RELATIVE_URL = re.compile(r'url\("\.\./\.\./([^"]+)"\)')
_COMMENT_OR_INDENT = re.compile(r"^\s*(/\*.*?\*/|//[^\n]*)?\s*", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Bundle:
    text: str
    digest: str

    @cached_property
    def brotli(self) -> bytes:
        """A seventh smaller than gzip, and too slow to make for each request."""
        return bytes(brotli.compress(self.text.encode()))


def bundle(kind: str) -> Bundle:
    return _join(kind) if settings.DEBUG else _join_once(kind)


def _join(kind: str) -> Bundle:
    # Base files come first, then components, then pages: the folders sort that way.
    files = sorted(Path(settings.ASSETS_DIR).glob(f"static/{kind}/**/*.{kind}"))
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    text = _RELATIVE_URL.sub(lambda found: f'url("{static(found[1])}")', text)
    text = _COMMENT_OR_INDENT.sub("", text)
    return Bundle(text, hashlib.sha256(text.encode()).hexdigest()[:12])


_join_once = cache(_join)
