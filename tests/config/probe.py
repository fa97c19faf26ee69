"""The real command, with a page and a socket added that report what the server saw."""

import sys
from importlib import import_module

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import JsonResponse
from django.middleware.csrf import get_token
from django.urls import path

from config.command import main
from config.server import runner

COMMAND = (sys.executable, "-m", "tests.config.probe")


def report(request, secret=""):
    if secret:
        raise RuntimeError(f"Broke at {request.path!r} for {request.META['REMOTE_ADDR']}")
    response = JsonResponse(
        {
            "secure": request.is_secure(),
            "address": request.META["REMOTE_ADDR"],
            "token": get_token(request),
            "posted": request.POST.dict(),
            "files": [[type(file).__name__, file.size] for file in request.FILES.values()],
            "debug": settings.DEBUG,
            "share_url": settings.SHARE_URL,
        }
    )
    response.set_signed_cookie("probe", "signed")
    return response


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data=None, bytes_data=None):
        await self.send(f"{self.scope['scheme']} {text_data}")


def run_with_probes(*args, run=runner.run):
    pages = import_module("config.urls").urlpatterns
    pages[:0] = [path("probe/", report), path("probe/<secret>/", report)]
    import_module("contests.live.consumer").socket_routes.insert(0, path("probe/", Echo.as_asgi()))
    run(*args)


if __name__ == "__main__":
    runner.run = run_with_probes
    sys.exit(main())
