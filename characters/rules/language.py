"""How the rules mark their text for translation, with no Django.

Everything here gives English, unless the site has called `translate_with` and a reader of another
language is being served. docs/translating.md says which mark to use where.
"""

from collections.abc import Sequence
from typing import Protocol, Self


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def get_language(self) -> str | None: ...


class _English:
    def gettext(self, message: str, /) -> str:
        return message

    def pgettext(self, context: str, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return one if count == 1 else many

    def get_language(self) -> str:
        return "en"


_translator: Translator = _English()


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


def current() -> str:
    """The code of the reader's language. Whatever caches our words must be keyed by it."""
    return _translator.get_language() or "en"


def base_code() -> str:
    """The same with no country, as "en" is for "en-gb"."""
    return current().partition("-")[0]


def _(message: str, /, **values: object) -> str:
    """A message in the reader's language, with its `%(name)s` places filled in."""
    translated = _translator.gettext(message)
    return translated % values if values else translated


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The same for a message that depends on `%(count)s`."""
    return _translator.ngettext(one, many, count) % {"count": count, **values}


def N_(message: str) -> str:
    """Only marks a message. It is for words that get stored, which `our_words` then translates."""
    return message


class Text(str):
    """A constant that is English to the code, and the reader's language once it is shown.

    It compares and hashes as its English. `str()`, a template and any formatting translate it.
    A `context` tells translators which meaning it has, where the English has several.
    """

    context: str
    _template: "Text | None" = None
    _values: dict[str, str]

    def __new__(cls, words: str, context: str = "", /) -> Self:
        text = super().__new__(cls, words)
        text.context = context
        return text

    def filled(self, **values: str) -> "Text":
        """With its `%(name)s` places filled in. Each value is translated with it."""
        text = Text(english(self) % {name: english(each) for name, each in values.items()})
        text._template, text._values = self, values
        return text

    def __str__(self) -> str:
        if self._template:
            return str(self._template) % self._values
        if self.context:
            return _translator.pgettext(self.context, english(self))
        return _translator.gettext(english(self))


def within_a_sentence(name: str) -> str:
    """A common noun such as "Healing potion" loses its capital, but only in English."""
    return str(name).lower() if base_code() == "en" else str(name)


def english(text: object) -> str:
    """For storing. As msgspec's `enc_hook`, it lets a record hold `Text`."""
    if not isinstance(text, str):
        raise NotImplementedError(type(text))
    return str.__str__(text)


def one_of(choices: Sequence[object]) -> str:
    """As in "4, 5 or 6"."""
    *others, last = map(str, choices)
    return _("%(others)s or %(last)s", others=", ".join(others), last=last) if others else last
