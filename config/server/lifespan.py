"""Start the apps' background work with the server, and stop it with the server."""

import asyncio
import gc
import sys
from collections.abc import Callable
from functools import partial

from config.server.asgi_types import App, Receive, Scope, Send

# At Python's default of 700, the garbage collector would interrupt about every third roll.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
# A roll lets other threads run at each query, and then waits this long for a busy one to give way.
# At Python's default of 5 ms, one table's printing would hold up every other table's dice.
SECONDS_IN_A_THREADS_TURN = 0.0005


def lifespan(start: Callable[[asyncio.AbstractEventLoop], None], stop: Callable[[], None]) -> App:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        sys.setswitchinterval(SECONDS_IN_A_THREADS_TURN)
        for step in (partial(start, asyncio.get_running_loop()), stop):
            message = await receive()
            await asyncio.to_thread(step)
            await send({"type": f"{message['type']}.complete"})

    return application
