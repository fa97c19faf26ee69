"""The whole server as one ASGI application: static files, pages and sockets."""

import os
from functools import partial
from importlib import import_module
from typing import cast

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config.web.asgi_types import App
from config.web.bodies import whole_bodies
from config.web.lifespan import lifespan
from config.web.proxies import behind_proxies
from config.web.sockets import guarded_sockets
from config.web.static import with_static_files
from config.web.threads import in_threads
from contests.live.backlog import putting_off_polls

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()
# These import models, which Django allows only once it is set up.
_routes = import_module("contests.live.routing").socket_routes
_lifecycle = import_module("contests.lifecycle")

_pages = cast(App, putting_off_polls(in_threads(_django)))
_proxied = partial(behind_proxies, trusted=settings.TRUSTED_PROXIES, public_url=settings.PUBLIC_URL)

application = ProtocolTypeRouter(
    {
        "http": with_static_files(_proxied(whole_bodies(_pages, settings.MAX_BODY_BYTES))),
        "websocket": _proxied(guarded_sockets(_routes)),
        "lifespan": lifespan(_lifecycle.start, _lifecycle.stop),
    }
)
