"""`hearthroll`: get the data folder ready, say where to go, and serve until stopped."""

import argparse
import os
import signal
import sys
from contextlib import suppress
from functools import partial

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection

from config import database, postgresql
from config.backups import recovery
from config.command import greeting
from config.errors import FatalError
from config.folder import DataFolder
from config.hosting.gate import gate, is_set_by_flags
from config.options import Options, read_options, variable
from config.server import runner
from config.server.listeners import open_listeners
from config.server.static import collect_if_changed


def run(arguments: argparse.Namespace) -> None:
    options = read_options()
    _refuse_clashes(options)
    folder = DataFolder(options.data_dir)
    if (port := folder.running_port) and folder.host_code() and _is_plain_start(options, port):
        greeting.point_to_running(folder, port)
        return
    if port:
        raise folder.in_use()
    listeners = open_listeners(options)
    os.environ[variable("port")] = str(listeners[0].getsockname()[1])
    os.environ[variable("debug")] = "no"
    gate.options = options = read_options()
    with folder.locked(options.port):
        _prepare(folder)
        # uvicorn raises SIGINT or SIGTERM again once it has stopped. Treat both as a clean stop.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            runner.run(listeners, partial(greeting.announce, options), options.workers)
    print("Hearthroll has stopped.")


def _refuse_clashes(options: Options) -> None:
    if options.tunnel and (options.public_url or options.workers > 1):
        other = "--public-url" if options.public_url else "--workers"
        raise FatalError(f"--tunnel does not go with {other}. Leave one of them out.")
    if options.workers > 1 and not database.url():
        raise FatalError(
            f"--workers {options.workers} needs PostgreSQL, because processes cannot share live "
            f"tables through SQLite. Set {database.VARIABLE}, or leave --workers out."
        )


def _is_plain_start(options: Options, running_port: int) -> bool:
    """Whether it asks for nothing but to be shown the server that is running."""
    wants_another_port = os.environ.get(variable("port")) and options.port != running_port
    asks_for_more = options.host_passphrase or options.expire_after_days or options.no_browser
    return not (wants_another_port or asks_for_more or is_set_by_flags(options))


def _prepare(folder: DataFolder) -> None:
    try:
        folder.ensure_key()
        folder.ensure_host_code()
        django.setup()
        if not database.url() and (lost := recovery.loss(folder)):
            _offer_recovery(folder, lost)
            settings.SECRET_KEY = folder.secret_key()
        call_command("migrate", verbosity=0)
        if database.url():
            postgresql.share_key()
            connection.close()
        collect_if_changed()
    except (OSError, DatabaseError) as error:
        raise FatalError(f"Hearthroll cannot use the folder {folder.path} ({error}).") from None


def _offer_recovery(folder: DataFolder, lost: str) -> None:
    """Asks at a terminal. A service is stopped, with the commands that would answer."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise FatalError(f"{lost} {recovery.advice(folder)}")
    print(lost)
    if backup := recovery.newest_backup(folder):
        print(f"  r  Restore the newest backup, of {recovery.made_on(backup)}: {backup}")
    else:
        print("No backup was found. If you have one, stop, and run `hearthroll restore FILE`.")
    print("  f  Fresh start, with no heroes or tables")
    answer = ""
    with suppress(EOFError):
        answer = input("Type a letter and press Enter, or only Enter to stop: ").strip().lower()
    if backup and answer in ("r", "restore"):
        recovery.restore(folder, backup)
    elif answer in ("f", "fresh", "fresh start"):
        recovery.start_fresh(folder)
    else:
        raise FatalError("Nothing was changed.")
