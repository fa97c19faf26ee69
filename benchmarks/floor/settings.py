from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.floor.views"
