"""The whole server as one ASGI application: static files, pages and sockets."""

import os
from importlib import import_module
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config.web.asgi_types import App, Receive, Scope, Send
from config.web.bodies import whole_bodies
from config.web.proxies import behind_proxies
from config.web.sockets import guarded_sockets
from config.web.static import with_static_files

# Each thread keeps one database connection.
PAGE_THREADS = 8

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()
# Consumers import models, which Django allows only once it is set up.
_routes = import_module("contests.live.routing").socket_routes

_pages = cast(App, WSGIMiddleware(cast(Any, _django), workers=PAGE_THREADS))
_http = with_static_files(whole_bodies(_pages, settings.MAX_BODY_BYTES))
_sockets = guarded_sockets(_routes)


async def _by_protocol(scope: Scope, receive: Receive, send: Send) -> None:
    await (_http if scope["type"] == "http" else _sockets)(scope, receive, send)


application = behind_proxies(_by_protocol, settings.TRUSTED_PROXIES, settings.PUBLIC_URL)
