"""Take a visitor's address and scheme from forwarded headers, if a trusted proxy sent them."""

from typing import cast
from urllib.parse import urlsplit

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.server.asgi_types import App, Receive, Scope, Send, header

FORWARDED_FOR, FORWARDED_PROTO = b"x-forwarded-for", b"x-forwarded-proto"


def behind_proxies(app: App, trusted: list[str]) -> App:
    forwarded = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type]

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        # WSGI turns X_Forwarded_For into the same name as X-Forwarded-For, so a visitor could use
        # it to forge a proxy's header.
        scope["headers"] = [pair for pair in scope["headers"] if b"_" not in pair[0]]
        if public_url := settings.PUBLIC_URL:
            _mend_headers(scope, public_url)
        elif settings.CLOSED_TO_PROXIES and header(scope, FORWARDED_FOR):
            # The host has closed their address, but its proxy may still forward requests as
            # "localhost". Give them a name that ALLOWED_HOSTS refuses.
            _set(scope, b"host", "closed.invalid")
        await cast(App, forwarded)(scope, receive, send)

    return application


def _mend_headers(scope: Scope, public_url: str) -> None:
    """Has a request that came by the public address say so, whatever its tunnel did to it."""
    public, host, origin = urlsplit(public_url), header(scope, b"host"), header(scope, b"origin")
    is_forwarded = bool(header(scope, FORWARDED_FOR))
    if not (is_forwarded or host == public.netloc or origin == public_url):
        return
    # Some tunnels send no X-Forwarded-Proto.
    if not header(scope, FORWARDED_PROTO):
        _set(scope, FORWARDED_PROTO, public.scheme)
    # Some turn Host into localhost, and VS Code's turn Origin too. A form needs the two to agree.
    was_turned = is_forwarded and host.startswith("localhost:") and origin == f"http://{host}"
    if was_turned or origin == public_url:
        _set(scope, b"host", public.netloc)
        _set(scope, b"origin", public_url)


def _set(scope: Scope, name: bytes, value: str) -> None:
    others = [pair for pair in scope["headers"] if pair[0] != name]
    scope["headers"] = [*others, (name, value.encode())]
