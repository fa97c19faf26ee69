"""`hearthroll`: get the data folder ready, say where to go, and serve until stopped."""

import argparse
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress

import django
from django.core.management import call_command
from django.db import OperationalError, connection

from config import database
from config.command.welcome import home_url, print_welcome
from config.folder import DataFolder
from config.keeping import postgresql
from config.options import read_options, variable
from config.problem import Problem
from config.web import server
from config.web.listeners import open_listeners
from config.web.static import collect_if_changed


def run(arguments: argparse.Namespace) -> None:
    options = read_options()
    if options.workers > 1 and not database.url():
        raise Problem(
            f"--workers {options.workers} needs PostgreSQL, because processes cannot share live "
            f"tables through SQLite. Set {database.VARIABLE}, or leave --workers out."
        )
    folder = DataFolder(options.data_dir)
    listeners = open_listeners(options)
    os.environ[variable("port")] = str(listeners[0].getsockname()[1])
    os.environ[variable("debug")] = "no"
    with folder.claimed():
        _prepare(folder)
        # uvicorn raises the signal again once it has stopped. Both kinds are a clean stop.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run(listeners, _welcome, options.workers)
    print("Hearthroll has stopped.")


def _prepare(folder: DataFolder) -> None:
    try:
        folder.ensure_key()
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        if database.url():
            postgresql.share_key()
            connection.close()
        collect_if_changed()
    except (OSError, OperationalError) as error:
        raise Problem(f"Hearthroll cannot use the folder {folder.path} ({error}).") from None


def _welcome() -> None:
    options = read_options()
    print_welcome(options)
    if not options.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[home_url(options)], daemon=True).start()


def _has_screen() -> bool:
    """With no screen, Python would start a text browser on top of the welcome."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(map(os.environ.get, signs))
