"""A scratch data folder and the real server on it, both gone when the benchmark ends."""

import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from benchmarks.cast import Cast, Wanted
from benchmarks.client.http import Device
from tests.server import PATIENCE_SECONDS, Server

T = TypeVar("T")
ROOT = Path(__file__).resolve().parent.parent
OPEN_FILES = 16_384
JOB_SECONDS = 30 * 60


class Rig:
    """`checkout` may be that of another version, with its dependencies in its own `.venv`."""

    def __init__(self, folder: Path, checkout: Path = ROOT) -> None:
        self.checkout = checkout
        self.python = sys.executable if checkout == ROOT else str(checkout / ".venv/bin/python")
        env = {"PYTHONPATH": str(checkout)}
        if sys.dont_write_bytecode:
            # Compiling at every start is slow, and leaves free memory that hides a socket's cost.
            env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
        self.product = Server(
            folder / "product", env=env, command=[self.python, "-m", "config.command"]
        )
        self.floor = Server(
            folder / "floor", env=env, command=[sys.executable, "-m", "benchmarks.floor"]
        )

    def seed(self, tables: Sequence[Wanted]) -> list[Cast]:
        return self.inside("seed", tables, list[Cast])

    def inside(self, job: str, order: object, answer: type[T]) -> T:
        return self.ask(f"benchmarks.inside.{job}", order, answer)

    def ask(self, module: str, order: object, answer: type[T]) -> T:
        done = subprocess.run(
            [self.python, "-m", module],
            cwd=self.checkout,
            input=msgspec.json.encode(order),
            stdout=subprocess.PIPE,
            env=self.product.env | {"HEARTHROLL_DATA_DIR": str(self.product.data_dir)},
            timeout=JOB_SECONDS,
            check=True,
        )
        return msgspec.json.decode(done.stdout.splitlines()[-1], type=answer)

    @property
    def server_errors(self) -> int:
        return len(re.findall("Traceback|could not be used", self.product.output))

    async def wait_for_portraits(self, cast: Cast) -> None:
        """A new server loads its portraits in the background, which takes time and memory."""
        gm = Device(self.product.port, cast.gm.cookie, PATIENCE_SECONDS)
        page = await gm.get(f"/tables/{cast.gm.key}/")
        portrait = re.search(rb"/portraits/[\w-]+\.svg", page.content)
        assert portrait, "The GM's page shows no portrait."
        await gm.get(portrait[0].decode())
        gm.close()


@contextmanager
def rigged(checkout: Path = ROOT) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory(prefix="hearthroll-benchmark-") as folder:
        rig = Rig(Path(folder), checkout)
        try:
            yield rig
        finally:
            rig.product.kill()
            rig.floor.kill()


def prepare_process() -> None:
    """Servers inherit the limit on files. Being told to stop must stop them too."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(most, OPEN_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
