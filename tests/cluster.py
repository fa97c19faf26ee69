"""A throwaway PostgreSQL on loopback. `python -m tests.cluster pytest` runs the tests on one.

With `--durable` before the command, a commit waits for the disk, as a benchmark needs it to.
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.databases import VARIABLE
from tests.server import free_port

DEBIAN = Path("/usr/lib/postgresql")
# PostgreSQL refuses to run as root.
OWNER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def program(name):
    newest = max(DEBIAN.glob(f"*/bin/{name}"), key=lambda p: float(p.parts[-3]), default=None)
    if not (found := newest or shutil.which(name)):
        raise FileNotFoundError(f"PostgreSQL's {name} is not installed.")
    return str(found)


class Cluster:
    def __init__(self, durable=False):
        self.durable = durable

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="hearthroll-pg-")), free_port()
        password = secrets.token_hex(12)
        self.url = f"postgresql://hearthroll:{password}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(password)
        if OWNER:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, OWNER)
        access = ["--username=hearthroll", "--pwfile=password", "--auth=scram-sha-256"]
        self._run("initdb", "--no-sync", "--encoding=UTF8", "--no-locale", *access)
        with (self.folder / "data" / "postgresql.conf").open("a") as file:
            file.write(
                f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n"
                f"fsync={self.durable}\nmax_connections=200\n"
            )
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--log=log")

    def stop(self):
        """As in a crash: no connection is told first."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, name, *args):
        command = [program(name), "--pgdata=data", *args]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    durable = sys.argv[1] == "--durable"
    with Cluster(durable) as cluster:
        command = sys.argv[2:] if durable else sys.argv[1:]
        sys.exit(subprocess.call(command, env=os.environ | {VARIABLE: cluster.url}))
