"""Which thread answers a request. Each keeps one database connection."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.db import connection

from config.web.asgi_types import App, Receive, Scope, Send

PAGE_THREADS = 8
_AT_A_TABLE = ("/seats/", "/tables/")


def in_threads(django: Any) -> App:
    """On SQLite, taps at tables share one thread.

    They must write in turn anyway. So they never fight over the interpreter, and their connection
    keeps its cache of pages, which any other connection's write would empty.
    """
    pages = cast(App, WSGIMiddleware(django, workers=PAGE_THREADS))
    if connection.vendor != "sqlite":
        return pages
    taps = cast(App, WSGIMiddleware(django, workers=1))

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        is_tap = scope["method"] == "POST" and scope["path"].startswith(_AT_A_TABLE)
        await (taps if is_tap else pages)(scope, receive, send)

    return application
