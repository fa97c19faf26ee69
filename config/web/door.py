"""Requests that are turned away before any view sees them."""

import re

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from characters.trouble import explain
from config.web.headers import View

# PostgreSQL can neither store nor look up a NUL, or half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def door_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        return (
            _unknown_host(request)
            or _unencrypted(request)
            or _too_big(request)
            or _unstorable(request)
            or get_response(request)
        )

    return middleware


def _unknown_host(request: HttpRequest) -> HttpResponse | None:
    try:
        request.get_host()
    except DisallowedHost:
        message = _(
            "Hearthroll does not know this address. Ask the grown-up who runs it to start it "
            "with --public-url and this address."
        )
        return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
    return None


def _unencrypted(request: HttpRequest) -> HttpResponse | None:
    """Act only on a proxy's own word for it: a guess could redirect in a circle."""
    said_plain = request.META.get("HTTP_X_FORWARDED_PROTO") == "http"
    if said_plain and settings.PUBLIC_URL.startswith("https:"):
        return HttpResponseRedirect(settings.PUBLIC_URL + request.get_full_path())
    return None


def _too_big(request: HttpRequest) -> HttpResponse | None:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    if not length.isdecimal() or int(length) <= settings.MAX_BODY_BYTES:
        return None
    message = _("That is too big to send. A hero file is small, under 2 MB. Try another file.")
    return explain(request, message, 413)


def _unstorable(request: HttpRequest) -> HttpResponse | None:
    if UNSTORABLE.search(request.path):
        return explain(request, _("That link is broken. Check it, and try again."), 404)
    for sent in (request.GET, request.POST):
        if any(UNSTORABLE.search("".join([name, *values])) for name, values in sent.lists()):
            return explain(request, _("That has a hidden sign in it. Please type it again."), 422)
    return None
