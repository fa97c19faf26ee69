"""One browser's HTTP: a kept-alive connection to loopback, and its cookies."""

import asyncio
import gzip
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

Form = Mapping[str, Sequence[str]]
LOOPBACK = "127.0.0.1"
# As long as htmx waits.
PATIENCE_SECONDS = 20
_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)")
_NUMBER = re.compile(rb"\r\nx-number: (\d+)")


@dataclass(frozen=True)
class Reply:
    status: int
    head: bytes
    body: bytes

    @property
    def number(self) -> int:
        """The event that a tap made, or 0 if it changed nothing."""
        found = _NUMBER.search(self.head)
        return int(found[1]) if found else 0

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.body) if b"content-encoding: gzip" in self.head else self.body


class Device:
    def __init__(self, port: int, cookie: str, patience: float = PATIENCE_SECONDS) -> None:
        self.port, self._patience = port, patience
        token, host = secrets.token_hex(16), f"{LOOPBACK}:{port}"
        self.headers = (
            f"Host: {host}\r\nOrigin: http://{host}\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: hearthroll={cookie}; csrftoken={token}\r\n"
        )
        self._tapping = (
            f"HX-Request: true\r\nX-CSRFToken: {token}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
        )
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(self, path: str) -> Reply:
        return await self._ask(f"GET {path} HTTP/1.1\r\n{self.headers}\r\n")

    async def tap(self, path: str, form: Form | None = None) -> Reply:
        body = urlencode(form or {}, doseq=True)
        head = f"POST {path} HTTP/1.1\r\n{self.headers}{self._tapping}"
        return await self._ask(f"{head}Content-Length: {len(body)}\r\n\r\n{body}")

    async def warm(self) -> None:
        """A browser that has loaded its page has a connection open already."""
        self._idle.append(await self._connection())

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer = self._idle.pop()
            if not (reader.at_eof() or writer.is_closing()):
                return reader, writer
            writer.close()
        return await asyncio.open_connection(LOOPBACK, self.port)

    async def _ask(self, request: str) -> Reply:
        """Raises OSError, and nothing else, when no whole answer comes in time."""
        reader, writer = await self._connection()
        try:
            async with asyncio.timeout(self._patience):
                writer.write(request.encode())
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = _LENGTH.search(head)
                body = await reader.readexactly(int(length[1])) if length else b""
        except BaseException as error:
            writer.close()
            if isinstance(error, asyncio.IncompleteReadError):
                raise ConnectionError("The server went away") from None
            raise
        self._idle.append((reader, writer))
        return Reply(int(head[9:12]), head, body)
