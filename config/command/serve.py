"""`hearthroll`: get the data folder ready, say where to go, and serve until stopped."""

import argparse
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress

import django
import segno
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection

from config import database, network, postgresql
from config.backups import recovery
from config.errors import FatalError
from config.folder import DataFolder
from config.options import read_options, variable
from config.server import runner
from config.server.listeners import open_listeners
from config.server.static import collect_if_changed


def run(arguments: argparse.Namespace) -> None:
    options = read_options()
    if options.workers > 1 and not database.url():
        raise FatalError(
            f"--workers {options.workers} needs PostgreSQL, because processes cannot share live "
            f"tables through SQLite. Set {database.VARIABLE}, or leave --workers out."
        )
    folder = DataFolder(options.data_dir)
    listeners = open_listeners(options)
    os.environ[variable("port")] = str(listeners[0].getsockname()[1])
    os.environ[variable("debug")] = "no"
    with folder.locked():
        _prepare(folder)
        # uvicorn raises SIGINT or SIGTERM again once it has stopped. Treat both as a clean stop.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            runner.run(listeners, _announce, options.workers)
    print("Hearthroll has stopped.")


def _prepare(folder: DataFolder) -> None:
    try:
        folder.ensure_key()
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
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


def _announce() -> None:
    options = read_options()
    # It is always localhost, because a browser's cookie works at only one host name.
    home = f"http://localhost:{options.port}"
    print(f"Hearthroll is ready at {home}")
    if options.public_url:
        print(f"Players in other homes go to {options.public_url}")
    if options.share:
        _print_shared(network.share_url(options))
    if not (options.share or options.public_url or options.listen):
        print("Only this computer can reach it. Add --share for tablets and phones at home.")
    _print_storage(DataFolder(options.data_dir))
    print("Press Ctrl-C to stop.", flush=True)
    if not options.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[home], daemon=True).start()


def _print_storage(folder: DataFolder) -> None:
    print(f"Heroes and tables are kept in {database.describe() if database.url() else folder.path}")
    if database.url() and folder.database.exists():
        print(f"{folder.database} is not in use. `hearthroll move-to-postgresql` copies it over.")


def _print_shared(url: str) -> None:
    if not url:
        print("This computer is not on a network. Join one, then start Hearthroll again.")
        return
    print(f"Devices on your home network go to {url}")
    # A terminal that has no block characters still gets the address.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(compact=True, border=2)


def _has_screen() -> bool:
    """With no screen, `webbrowser` would start a text browser on top of what we printed."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(map(os.environ.get, signs))
