"""Putting typed words into our own sentences, so that they stay text and keep their place."""

import re

from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeData, SafeString

# The blocks of Unicode that are written from right to left, and the mark that says so.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def sentence(template: str, /, **values: object) -> SafeString:
    """Fills a translated sentence's `%(name)s` places, escaping all that is not marked safe."""
    escaped = {
        name: value if isinstance(value, int) else isolated(value) for name, value in values.items()
    }
    return SafeString(escape(template) % escaped)


def isolated(words: object) -> SafeString:
    """Keeps words that run from right to left from changing places with what is beside them."""
    text = str(words)
    if isinstance(text, SafeData) or not _RIGHT_TO_LEFT.search(text):
        return conditional_escape(text)
    return format_html("<bdi>{}</bdi>", text)


def named(name: object) -> SafeString:
    """A name or a code, which is isolated, and which a browser's translation must leave alone."""
    return format_html('<bdi translate="no">{}</bdi>', name) if name else SafeString()


def isolated_plainly(text: str) -> str:
    """The same isolation where there can be no markup, as in a page's title."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text
