"""The headers that keep every page private."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

View = Callable[[HttpRequest], HttpResponse]
POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)


def header_middleware(get_response: View) -> View:
    """A view's own Cache-Control or Content-Security-Policy is left as it is."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", " ".join([POLICY, *_sockets(request)]))
        response.setdefault("Cache-Control", "no-store")
        response["X-Robots-Tag"] = "noindex, nofollow"
        response["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
        patch_vary_headers(response, ["HX-Request"])
        # One server answers both HTTPS at its public address and plain HTTP at home.
        for cookie in response.cookies.values():
            cookie["secure"] = request.is_secure()
        return response

    return middleware


def _sockets(request: HttpRequest) -> list[str]:
    """Safari before 15.4 does not count the site's own sockets as 'self'."""
    origins = {settings.PUBLIC_URL}
    with suppress(DisallowedHost):
        origins.add(f"{request.scheme}://{request.get_host()}")
    # The policy's grammar has no IPv6 literals.
    return sorted(url.replace("http", "ws", 1) for url in origins if url and "[" not in url)
