"""What runs in the background while the server is up."""

import logging
import threading

from django.db import connection

from characters import portraits
from contests import housekeeping

SWEEP_EVERY_SECONDS = 60 * 60

logger = logging.getLogger(__name__)
_stopping = threading.Event()


def start() -> None:
    _stopping.clear()
    threading.Thread(target=_work, name="housekeeping", daemon=True).start()


def stop() -> None:
    _stopping.set()


def _work() -> None:
    portraits.warm_up()
    while not _stopping.is_set():
        try:
            housekeeping.sweep()
        except Exception:
            logger.exception("Old heroes and tables could not be removed; trying again in an hour")
        finally:
            connection.close()
        _stopping.wait(SWEEP_EVERY_SECONDS)
