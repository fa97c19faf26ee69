import os
import sys
from typing import Any

from django.conf import settings
from django.core.management.commands import runserver
from django.utils import autoreload

from config import database
from config.folder import DataFolder
from config.keeping import postgresql
from config.problem import Problem
from config.web import server
from config.web.listeners import listen
from config.web.static import collect_if_changed


class Command(runserver.Command):
    help = "Starts the real server, sockets included, and reloads it when code changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check(display_num_errors=True)
        try:
            with DataFolder(settings.DATA_DIR).claimed():
                self.check_migrations()
                if database.url():
                    postgresql.share_key()
                if not settings.DEBUG:
                    collect_if_changed()
                listener = listen(self.addr, int(self.port))
                server.run([listener], lambda: self.on_bind(listener.getsockname()[1]))
        except Problem as problem:
            print(problem, file=sys.stderr, flush=True)
            # This is the reloader's thread, which sys.exit would end alone.
            os._exit(problem.exit_code)
