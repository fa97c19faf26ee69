"""Django middleware that adds privacy headers, and refuses bad requests before any view."""

import re
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _

from characters.site.errors import error_response
from characters.site.http import Request, View

POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
# PostgreSQL can neither store nor look up a NUL, or half of a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def privacy_headers(get_response: View) -> View:
    """A view's own Cache-Control or Content-Security-Policy is left as it is."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        policy = " ".join([POLICY, *_socket_origins(request)])
        response.setdefault("Content-Security-Policy", policy)
        response.setdefault("Cache-Control", "no-store")
        response["X-Robots-Tag"] = "noindex, nofollow"
        response["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
        patch_vary_headers(response, ["HX-Request"])
        # One server answers both HTTPS at its public address and plain HTTP at home.
        for cookie in response.cookies.values():
            cookie["secure"] = request.is_secure()
        return response

    return middleware


def _socket_origins(request: Request) -> list[str]:
    """Safari before 15.4 does not count the site's own sockets as 'self'."""
    origins = {settings.PUBLIC_URL}
    with suppress(DisallowedHost):
        origins.add(f"{request.scheme}://{request.get_host()}")
    # A Content-Security-Policy cannot name an IPv6 address.
    return sorted(url.replace("http", "ws", 1) for url in origins if url and "[" not in url)


def refuse_bad_requests(get_response: View) -> View:
    def middleware(request: Request) -> HttpResponse:
        return (
            _unknown_host(request)
            or _unencrypted(request)
            or _too_big(request)
            or _unstorable(request)
            or get_response(request)
        )

    return middleware


def _unknown_host(request: Request) -> HttpResponse | None:
    try:
        request.get_host()
    except DisallowedHost:
        message = _(
            "Hearthroll is not open at this address. The grown-up who runs it can open it under "
            "“Who can join?”, or with --public-url."
        )
        return HttpResponse(message, status=400, content_type="text/plain; charset=utf-8")
    return None


def _unencrypted(request: Request) -> HttpResponse | None:
    """Redirect to HTTPS only if a proxy says that HTTP was used. A guess could loop for ever."""
    said_plain = request.META.get("HTTP_X_FORWARDED_PROTO") == "http"
    if said_plain and settings.PUBLIC_URL.startswith("https:"):
        return HttpResponseRedirect(settings.PUBLIC_URL + request.get_full_path())
    return None


def _too_big(request: Request) -> HttpResponse | None:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    limit = settings.BODY_BYTES_BY_PATH.get(request.path, settings.MAX_BODY_BYTES)
    if not length.isdecimal() or int(length) <= limit:
        return None
    message = _(
        "That is too big to send. A hero or adventure file is under 10 MB, and all else under 2 MB."
    )
    return error_response(request, message, 413)


def _unstorable(request: Request) -> HttpResponse | None:
    if UNSTORABLE.search(request.path):
        return error_response(request, _("That link is broken. Check it, and try again."), 404)
    for sent in (request.GET, request.POST):
        if any(UNSTORABLE.search("".join([name, *values])) for name, values in sent.lists()):
            message = _("That has a hidden sign in it. Please type it again.")
            return error_response(request, message, 422)
    return None
