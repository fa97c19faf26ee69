"""Jobs that use the product's own code on a scratch data folder. `Rig.inside` runs them.

Each has a process of its own, so that the process that keeps the time never sets Django up.
"""

import os

import django

from config.folder import DataFolder
from config.options import data_dir, variable

if variable("data_dir") not in os.environ:
    raise SystemExit("These jobs write to the database, so they need a scratch data folder.")
DataFolder(data_dir()).create()
DataFolder(data_dir()).ensure_key()
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
