"""The one connection on which a process listens to the others. It is remade whenever it is lost."""

import logging
import threading
import time

from django.db import Error, connection

from contests.live import peers, relay

NAME = "hearthroll listener"
# Shorter than presence takes to settle, so that turning a page shows nobody as away.
TICK_SECONDS = 0.25
CHECK_EVERY_SECONDS = 10.0
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


def listen(stopping: threading.Event) -> None:
    while not stopping.is_set():
        others, was_listening = peers.Peers(), False
        try:
            _subscribe()
            was_listening = True
            _follow(others, stopping)
        except Error as error:
            if was_listening:
                logger.warning("The database was lost, and will be tried again: %s", error)
        except Exception:
            logger.exception("Listening to the other processes failed, and will start again")
        finally:
            others.forget_all()
            connection.close()
        stopping.wait(RETRY_SECONDS)


def _subscribe() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {relay.CHANNEL}; LISTEN {peers.CHANNEL}")
        cursor.execute(f"SET application_name = '{NAME}'")


def _follow(others: peers.Peers, stopping: threading.Event) -> None:
    """The first check comes after LISTEN, so that no change falls between the two."""
    checked_at = float("-inf")
    while not stopping.is_set():
        if time.monotonic() - checked_at >= CHECK_EVERY_SECONDS:
            relay.check_every_table()
            checked_at = time.monotonic()
        others.speak()
        _hear_for_a_tick(others)
        others.forget_the_silent()


def _hear_for_a_tick(others: peers.Peers) -> None:
    hearers = {relay.CHANNEL: relay.hear, peers.CHANNEL: others.hear}
    with connection.wrap_database_errors:
        for notification in connection.connection.notifies(timeout=TICK_SECONDS):
            try:
                hearers[notification.channel](notification.payload)
            except ValueError:
                logger.warning("A notification on %s made no sense", notification.channel)
