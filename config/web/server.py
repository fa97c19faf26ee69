"""Run the application under uvicorn, for both `hearthroll` and `manage.py runserver`."""

import socket
from collections.abc import Callable

import uvicorn

MAX_SOCKET_MESSAGE_BYTES = 4096


def run(listeners: list[socket.socket], when_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        "config.asgi:application",
        interface="asgi3",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
        # Compression doubles the memory that each open socket takes.
        ws_per_message_deflate=False,
        # Longer than a proxy keeps an idle connection, or it may send a roll down a closing one.
        timeout_keep_alive=95,
        timeout_graceful_shutdown=2,
    )
    config.load()
    when_ready()
    uvicorn.Server(config).run(listeners)
