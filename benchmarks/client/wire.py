"""The client's end of a WebSocket.

A library's cost per message would be added to product and floor alike, and so flatter their ratio.
"""

import asyncio
import base64
import os
from collections.abc import Callable
from typing import cast

from benchmarks.client.http import LOOPBACK, Device

TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
_LENGTH_BYTES = {126: 2, 127: 8}


class Wire(asyncio.Protocol):
    def __init__(self, greeting: Callable[[], int], receive: Callable[[bytes], None]) -> None:
        self._greeting, self._receive = greeting, receive
        self._buffer = b""
        self._is_accepted = False
        # Set by the first message, or else by the end.
        self.answered = asyncio.Event()
        self.closed = asyncio.Event()

    async def open(self, device: Device, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, device.port)
        key = base64.b64encode(os.urandom(16)).decode()
        self._write(
            f"GET {path} HTTP/1.1\r\n{device.headers}Connection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n".encode()
        )

    def send(self, short: bytes, kind: int = TEXT) -> None:
        # A mask of zeros leaves the payload as it is.
        self._write(bytes([0x80 | kind, 0x80 | len(short), 0, 0, 0, 0]) + short)

    def close(self) -> None:
        if transport := getattr(self, "_transport", None):
            transport.close()
        self.connection_lost(None)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()
        self.answered.set()

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        if not self._is_accepted:
            self._read_handshake()
        while self._is_accepted and self._read_frame():
            pass

    def _write(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)

    def _read_handshake(self) -> None:
        head, whole, rest = self._buffer.partition(b"\r\n\r\n")
        if whole and head[9:12] == b"101":
            self._is_accepted, self._buffer = True, rest
            self.send(b"%d" % self._greeting())
        elif whole:
            self.close()

    def _read_frame(self) -> bool:
        buffer = self._buffer
        if len(buffer) < 2:
            return False
        start = 2 + _LENGTH_BYTES.get(buffer[1], 0)
        end = start + (int.from_bytes(buffer[2:start]) if start > 2 else buffer[1])
        if len(buffer) < end:
            return False
        kind, payload, self._buffer = buffer[0] & 0x0F, buffer[start:end], buffer[end:]
        if kind == TEXT:
            self._receive(payload)
            self.answered.set()
        elif kind == PING:
            self.send(payload, PONG)
        else:
            self.close()
        return True
