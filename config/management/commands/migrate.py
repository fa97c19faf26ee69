from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection

from config.folder import DataFolder
from config.keeping.upgrade import safeguard


class Command(migrate.Command):
    """Django's migrate, after a backup. Both `hearthroll` and manage.py come through here."""

    def execute(self, *args: Any, **options: Any) -> Any:
        folder = DataFolder(settings.DATA_DIR)
        only_looking = options["plan"] or options["check_unapplied"]
        if connection.settings_dict["NAME"] == folder.database and not only_looking:
            backup = safeguard(folder, going_back=bool(options["migration_name"]))
            if backup:
                self.stdout.write(f"Saved a backup before changing the database: {backup}")
        return super().execute(*args, **options)
