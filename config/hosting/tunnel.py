"""A Cloudflare quick tunnel: run `cloudflared`, and follow how it is getting on.

It logs its address before anyone can reach it, so we ask its metrics port instead.
"""

import json
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from http.client import HTTPConnection, HTTPException

from config.hosting import leash
from config.options import origin

PROGRAM = "cloudflared"
# cloudflared waits 15 seconds for an address, and must then connect.
STARTING_SECONDS = 40
LOOK_EVERY_SECONDS = 0.5
ASKING_SECONDS = 3
LONGEST_CAUSE = 300
# Its log lines begin with a time and a level. Its last words, when it gives up, have neither.
_LOG_LINE = re.compile(r"(?:\S+ (?P<level>DBG|INF|WRN|ERR|FTL) )?(?P<words>.*)")


class Phase(StrEnum):
    MISSING = "missing"
    STARTING = "starting"
    READY = "ready"
    # It had been ready, and cloudflared is trying to connect again at the same address.
    INTERRUPTED = "interrupted"
    TOO_SLOW = "too slow"
    REFUSED = "refused"
    DIED = "died"


@dataclass(frozen=True)
class Status:
    phase: Phase
    url: str = ""
    # The last complaint that cloudflared made, in its own words.
    cause: str = ""

    @property
    def has_ended(self) -> bool:
        return self.phase not in (Phase.STARTING, Phase.READY, Phase.INTERRUPTED)


class Tunnel:
    def __init__(self, port: int, on_change: Callable[["Tunnel"], None]) -> None:
        self.status = Status(Phase.STARTING)
        self._port, self._on_change = port, on_change
        self._metrics_port = _free_port()
        self._process: subprocess.Popen[str] | None = None
        self._stopping = threading.Event()
        self._complaint = ""

    def start(self) -> None:
        if not (program := shutil.which(PROGRAM)):
            self._report(Status(Phase.MISSING))
            return
        command = [program, "tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{self._port}"]
        command += ["--metrics", f"127.0.0.1:{self._metrics_port}"]
        self._process = subprocess.Popen(
            [sys.executable, "-I", leash.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            # What ends the terminal's programs must spare the leash, or it could not do its job.
            start_new_session=True,
        )
        self._report(Status(Phase.STARTING))
        threading.Thread(target=self._follow, args=[self._process], daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._let_go()

    def _let_go(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
            self._process.wait()

    def _follow(self, process: subprocess.Popen[str]) -> None:
        reader = threading.Thread(target=self._read_log, args=[process], daemon=True)
        reader.start()
        deadline, ending = time.monotonic() + STARTING_SECONDS, Phase.REFUSED
        while not self._stopping.wait(LOOK_EVERY_SECONDS) and process.poll() is None:
            if url := self._address():
                now, ending = Status(Phase.READY, url), Phase.DIED
                if now != self.status:
                    self._complaint = ""
            elif self.status.url:
                now = Status(Phase.INTERRUPTED, self.status.url)
            elif time.monotonic() > deadline:
                ending = Phase.TOO_SLOW
                break
            else:
                continue
            if now != self.status:
                self._report(now)
        cause_before_stopping = self._complaint
        self._let_go()
        reader.join(ASKING_SECONDS)
        cause = cause_before_stopping if ending == Phase.TOO_SLOW else self._complaint
        self._report(Status(ending, cause=cause))

    def _report(self, status: Status) -> None:
        if not self._stopping.is_set():
            self.status = status
            self._on_change(self)

    def _read_log(self, process: subprocess.Popen[str]) -> None:
        """It must be read to the end, because a program stalls when its pipe is full."""
        assert process.stderr
        with process.stderr as log:
            for line in filter(None, map(_LOG_LINE.match, log)):
                if line["level"] in (None, "ERR", "FTL") and line["words"].strip():
                    self._complaint = line["words"].strip()[:LONGEST_CAUSE]

    def _address(self) -> str:
        """The address, or "" unless it is connected."""
        try:
            self._ask("/ready")
            name = json.loads(self._ask("/quicktunnel"))["hostname"]
            return origin("https://" + name.removeprefix("https://"))
        except (OSError, HTTPException, ValueError, KeyError):
            return ""

    def _ask(self, path: str) -> bytes:
        with closing(HTTPConnection("127.0.0.1", self._metrics_port, ASKING_SECONDS)) as metrics:
            metrics.request("GET", path)
            if (reply := metrics.getresponse()).status != 200:
                raise HTTPException(reply.status)
            return reply.read()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
