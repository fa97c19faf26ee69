"""What runs in the background while the server is up."""

import gc
import logging
import threading
from contextlib import closing, suppress

from django.db import OperationalError, connection

from characters import portraits
from contests import housekeeping
from contests.live import listening, relay

SWEEP_EVERY_SECONDS = 60 * 60
# The number of a PostgreSQL advisory lock.
SWEEPING = 0x4845_4152_0002

logger = logging.getLogger(__name__)
_stopping = threading.Event()


def start() -> None:
    _stopping.clear()
    threading.Thread(target=_work, name="housekeeping", daemon=True).start()
    if relay.is_needed():
        threading.Thread(
            target=listening.listen, args=[_stopping], name="listening", daemon=True
        ).start()


def stop() -> None:
    _stopping.set()
    if connection.vendor == "sqlite":
        # Whoever copies a stopped server's database file expects it to hold everything.
        with suppress(OperationalError), closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _work() -> None:
    portraits.warm_up()
    # All that is loaded by now lives for ever, so the collector need not keep walking through it.
    gc.freeze()
    while not _stopping.is_set():
        try:
            if _has_the_broom():
                housekeeping.sweep()
        except Exception:
            logger.exception("Old heroes and tables could not be removed; trying again in an hour")
        finally:
            connection.close()
        _stopping.wait(SWEEP_EVERY_SECONDS)


def _has_the_broom() -> bool:
    """One process sweeps at a time. Closing its connection gives the lock back."""
    if not relay.is_needed():
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [SWEEPING])
        return bool(cursor.fetchone()[0])
