"""The reader's language. It follows the browser, unless the switch has set Django's cookie."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpResponse
from django.templatetags.static import static
from django.utils import translation
from django.utils.safestring import SafeString

from characters.site.http import Request, View
from characters.site.picture_cards import Card


def language_middleware(get_response: View) -> View:
    """Like LocaleMiddleware, but it puts the language back: a view may switch to a table's."""

    def middleware(request: Request) -> HttpResponse:
        with translation.override(translation.get_language_from_request(request)):
            return get_response(request)

    return middleware


def _flag_file(code: str) -> str:
    """A language that has no flag has the globe."""
    name = f"art/flags/{code}.svg"
    return name if finders.find(name) else "art/flags/globe.svg"


def flag(code: str) -> SafeString:
    """It is put in the page itself, because a request would weigh more than the drawing."""
    drawing = Path(str(finders.find(_flag_file(code)))).read_text(encoding="utf-8").strip()
    return SafeString(drawing.replace("<svg ", '<svg class="flag" aria-hidden="true" ', 1))


def own_languages() -> list[tuple[str, str]]:
    """Each code, with the language's name for itself."""
    return list(settings.LANGUAGES)


def language_cards() -> list[tuple[str, Card]]:
    return [(code, Card(name, picture=static(_flag_file(code)))) for code, name in own_languages()]
