"""What one more open socket costs the server's process."""

import asyncio
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.client.party import screens_of, seated
from benchmarks.figures import Figures
from benchmarks.rows.bench import SETTLE_SECONDS, Bench


@dataclass(frozen=True)
class Usage:
    kb: int
    # Only Linux tells these.
    threads: int | None = None
    files: int | None = None
    sqlite_connections: int | None = None


async def measure(bench: Bench) -> Figures:
    """The first fifth are not counted: they fill the caches, the pools and any memory left free."""
    server, first = bench.rig.product, max(1, len(bench.casts) // 5)
    assert server.process
    async with seated(server.port, bench.casts[:first]):
        before = await _settled_usage(server.process.pid)
        async with seated(server.port, bench.casts[first:]) as parties:
            after = await _settled_usage(server.process.pid)
    sockets = len(screens_of(parties))
    return {
        "sockets": sockets,
        "kb_per_connection": round((after.kb - before.kb) / sockets, 1),
        # A connection to any kind of database is an open file, besides the socket's own.
        "other_files_opened": before.files and after.files and after.files - before.files - sockets,
        "before": vars(before),
        "after": vars(after),
    }


async def _settled_usage(pid: int) -> Usage:
    await asyncio.sleep(2 * SETTLE_SECONDS)
    process = Path(f"/proc/{pid}")
    if not process.exists():
        return Usage(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])))
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    files = []
    for descriptor in (process / "fd").iterdir():
        with suppress(FileNotFoundError):
            files.append(descriptor.readlink().suffix)
    kb = int(status["VmRSS"].split()[0])
    return Usage(kb, int(status["Threads"]), len(files), files.count(".sqlite3-wal"))
