"""Learn a visitor's address and scheme from a believed proxy, and from nobody else."""

from typing import cast
from urllib.parse import urlsplit

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.web.asgi_types import App, Receive, Scope, Send, header

FORWARDED_PROTO = b"x-forwarded-proto"


def behind_proxies(app: App, trusted: list[str], public_url: str) -> App:
    forwarded = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type]
    public = urlsplit(public_url)

    def came_by_public_address(scope: Scope) -> bool:
        return bool(
            header(scope, b"host") == public.netloc
            or header(scope, b"origin") == public_url
            or header(scope, b"x-forwarded-for")
        )

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        # Some tunnels never say which scheme the visitor used. It is the public address's.
        if public_url and not header(scope, FORWARDED_PROTO) and came_by_public_address(scope):
            scope["headers"] = [*scope["headers"], (FORWARDED_PROTO, public.scheme.encode())]
        await cast(App, forwarded)(scope, receive, send)

    async def without_lookalikes(scope: Scope, receive: Receive, send: Send) -> None:
        # WSGI spells X_Forwarded_For and X-Forwarded-For alike.
        scope["headers"] = [pair for pair in scope["headers"] if b"_" not in pair[0]]
        await application(scope, receive, send)

    return without_lookalikes
