"""What runs in the background while the server is up."""

import gc
import logging
import time
from contextlib import closing, suppress
from threading import Event, Thread

from django.db import DatabaseError, connection

from characters import portraits
from characters.site import storage
from contests.live import relay
from contests.tables import housekeeping

SWEEP_EVERY_SECONDS = 60 * 60
A_DAY = 24 * 60 * 60
# The number of a PostgreSQL advisory lock.
SWEEPING_LOCK = 0x4845_4152_0002

logger = logging.getLogger(__name__)
_stopping = Event()


class SystemClock:
    """A clock that leaps ahead would have heroes erased early. The host gets a day to mend it."""

    def __init__(self) -> None:
        self._lead, self._trusted_from = time.time() - time.monotonic(), time.monotonic()

    def is_trusted(self) -> bool:
        lead, now = time.time() - time.monotonic(), time.monotonic()
        if lead - self._lead > A_DAY:
            logger.warning("The clock has leapt ahead, so nothing old will be erased for a day.")
            self._trusted_from = now + A_DAY
        self._lead = lead
        return now >= self._trusted_from


def start() -> None:
    _stopping.clear()
    Thread(target=_keep_house, name="housekeeping", daemon=True).start()
    if relay.is_needed():
        Thread(target=relay.listen, args=[_stopping], name="listening", daemon=True).start()


def stop() -> None:
    _stopping.set()
    if connection.vendor == "sqlite" and not storage.damage:
        # Whoever copies a stopped server's database file expects it to hold everything.
        with suppress(DatabaseError), closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _keep_house() -> None:
    portraits.warm_up()
    # All that is loaded by now lives for ever, so the collector need not keep walking through it.
    gc.freeze()
    clock = SystemClock()
    while not (_stopping.is_set() or storage.damage):
        try:
            if clock.is_trusted() and _is_our_turn_to_sweep():
                housekeeping.sweep()
        except DatabaseError as error:
            # The database is away or damaged, which is no fault in the code: no traceback.
            logger.error("Old heroes and tables could not be removed for now: %s", error)
        except Exception:
            logger.exception("Old heroes and tables could not be removed; trying again in an hour")
        finally:
            connection.close()
        _stopping.wait(SWEEP_EVERY_SECONDS)


def _is_our_turn_to_sweep() -> bool:
    """With several processes, one sweeps at a time. Closing its connection frees the lock."""
    if not relay.is_needed():
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [SWEEPING_LOCK])
        return bool(cursor.fetchone()[0])
