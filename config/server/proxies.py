"""Take a visitor's address and scheme from forwarded headers, if a trusted proxy sent them."""

from typing import cast
from urllib.parse import urlsplit

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.server.asgi_types import App, Receive, Scope, Send, header

FORWARDED_PROTO = b"x-forwarded-proto"


def behind_proxies(app: App, trusted: list[str], public_url: str) -> App:
    forwarded = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type]
    public = urlsplit(public_url)

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        # WSGI turns X_Forwarded_For into the same name as X-Forwarded-For, so a visitor could use
        # it to forge a proxy's header.
        scope["headers"] = [pair for pair in scope["headers"] if b"_" not in pair[0]]
        came_by_public_address = public_url and (
            header(scope, b"host") == public.netloc
            or header(scope, b"origin") == public_url
            or header(scope, b"x-forwarded-for")
        )
        # Some tunnels send no X-Forwarded-Proto, so assume the scheme of the public address.
        if came_by_public_address and not header(scope, FORWARDED_PROTO):
            scope["headers"].append((FORWARDED_PROTO, public.scheme.encode()))
        await cast(App, forwarded)(scope, receive, send)

    return application
