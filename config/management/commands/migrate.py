from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection

from config import database
from config.folder import DataFolder
from config.keeping import postgresql
from config.keeping.upgrade import safeguard


class Command(migrate.Command):
    """Django's migrate, made safe. Both `hearthroll` and manage.py come through here."""

    def execute(self, *args: Any, **options: Any) -> Any:
        if options["plan"] or options["check_unapplied"]:
            return super().execute(*args, **options)
        if database.url():
            with postgresql.explained(), postgresql.one_at_a_time():
                postgresql.refuse_newer()
                return super().execute(*args, **options)
        folder = DataFolder(settings.DATA_DIR)
        if connection.settings_dict["NAME"] == folder.database:
            backup = safeguard(folder, going_back=bool(options["migration_name"]))
            if backup:
                self.stdout.write(f"Saved a backup before changing the database: {backup}")
        return super().execute(*args, **options)
