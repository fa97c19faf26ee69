"""Start the apps' background work with the server, and stop it with the server."""

import asyncio
from collections.abc import Callable

from config.web.asgi_types import App, Receive, Scope, Send


def lifespan(start: Callable[[], None], stop: Callable[[], None]) -> App:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        for step in (start, stop):
            message = await receive()
            await asyncio.to_thread(step)
            await send({"type": f"{message['type']}.complete"})

    return application
