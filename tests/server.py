"""The real `hearthroll` command as a subprocess on loopback, for tests and benchmarks."""

import http.client
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from filelock import FileLock

from config.folder import DataFolder
from tests.databases import database_of

COMMAND = (sys.executable, "-m", "config.command")
PATIENCE_SECONDS = 120
# The variable by which pytest names a folder for the static files that its servers share.
SHARED_STATIC = "TEST_SHARED_STATIC"


def free_port() -> int:
    """A port that a server may take, and that no test running beside this one will be given.

    Closing a connection leaves its port in TIME_WAIT, which keeps the system from handing it out.
    """
    with (
        socket.create_server(("127.0.0.1", 0)) as probe,
        socket.create_connection(probe.getsockname()),
    ):
        probe.accept()[0].close()
        return int(probe.getsockname()[1])


class Server:
    def __init__(
        self,
        data_dir: Path,
        *args: str,
        env: Mapping[str, str] | None = None,
        command: Sequence[str] = COMMAND,
    ) -> None:
        self.data_dir, self.args, self.command = Path(data_dir), args, command
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("HEARTHROLL_")}
        self.env.update(env or {})
        if "DATABASE_URL" not in (env or {}):
            self.env["DATABASE_URL"] = database_of(self.data_dir)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="hearthroll-server-")
        self._log = Path(self._scratch.name, "output.txt")

    @property
    def output(self) -> str:
        """All that the server has printed, over every start."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def host_link(self) -> str:
        return str(re.findall(r"^Host link: (.*)$", self.output, re.MULTILINE)[-1])

    def start(self) -> Self:
        """Collecting static files is most of a first start, so later servers share them."""
        own = DataFolder(self.data_dir).static
        is_installed_elsewhere = self.command[0] != sys.executable
        if SHARED_STATIC not in os.environ or own.exists() or is_installed_elsewhere:
            return self._launch()
        shared = Path(os.environ[SHARED_STATIC], own.name)
        with FileLock(shared.with_suffix(".lock")):
            if not shared.exists():
                self._launch()
                if own.exists():
                    shutil.copytree(own, shared)
                return self
        shutil.copytree(shared, own, copy_function=os.link)
        return self._launch()

    def _launch(self) -> Self:
        flags = ["--port", str(self.port), "--data-dir", str(self.data_dir), "--no-browser"]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, *flags, *self.args],
                env=self.env,
                cwd=self._scratch.name,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.05)
        return self

    def stop(self) -> None:
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def restart(self) -> Self:
        self.stop()
        return self.start()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.stop()

    def _healthy(self) -> bool:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=5)
        try:
            connection.request("GET", "/healthz")
            status = connection.getresponse().status
        except OSError:
            return False
        finally:
            connection.close()
        if status != 200:
            self.kill()
        return status == 200
