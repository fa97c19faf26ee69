"""The one path that every change at a table takes: lock, check, change, commit, publish."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial, wraps
from typing import Any

from django.db import OperationalError, connection, transaction
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from characters.models import DamagedHero
from characters.rules.refusal import require
from characters.site.devices import device_of
from characters.site.http import Request, redirect_back
from contests.engine import access, sql
from contests.engine.play import Play, Stale
from contests.engine.visibility import Role
from contests.live import publishing, relay
from contests.models import Seat, Table

View = Callable[..., HttpResponse]
# It may return a response. If it returns None, the screen waits for the push.
Action = Callable[..., HttpResponse | None]
# It refuses whoever may not act, and returns any further arguments for the action.
Admit = Callable[[Request, Play, str], tuple[Seat, ...]]

PATIENCE_SECONDS = 5
_sqlite_writer = threading.RLock()


def gm_action(*, while_paused: bool = False) -> Callable[[Action], View]:
    """Makes a view, for the table's GM alone, of a function that takes the request and the play."""

    def admit(request: Request, play: Play, key: str) -> tuple[()]:
        play.by_gm = sql.hosts(device_of(request), play.table.pk)
        if not play.by_gm:
            raise Http404
        access.speak_at(play.table)
        if not while_paused:
            play.require_running()
        return ()

    return partial(_as_view, "table", admit)


def storybook_action(action: Action) -> View:
    """The same for whoever has the table's storybook open."""

    def admit(request: Request, play: Play, key: str) -> tuple[()]:
        play.by_gm = access.storybook_viewer(device_of(request), play.table).is_gm
        access.speak_at(play.table)
        play.require_running()
        return ()

    return _as_view("storybook", admit, action)


def seat_action(
    *,
    while_paused: bool = False,
    while_waiting: bool = False,
    while_absent: bool = False,
    rate_limited: bool = True,
) -> Callable[[Action], View]:
    """The same for one hero's player, or the GM in their place. The function also takes the seat.

    `while_waiting` allows a hero who has not been let in yet, or who is damaged. `while_paused`
    marks an action that is no part of play: an absent hero can do it, and a narrated one cannot.
    """

    def admit(request: Request, play: Play, key: str) -> tuple[Seat]:
        seat = play.tabletop.seat(key)
        play.by_gm = access.role_of(request, seat) == Role.GM
        if seat.is_damaged:
            if not while_waiting:
                raise DamagedHero(seat.hero)
        elif seat.is_waiting:
            wait = _("Your GM is looking at this hero. Wait to be let in, or stop waiting.")
            require(while_waiting, wait)
        else:
            require(seat.is_seated, _("This hero is not at that table any more."))
        if while_paused:
            access.refuse_if_narrated(play.table)
        else:
            play.require_running()
            absent = _("This hero is not playing today. Tap “I am here!” at the table first.")
            require(while_absent or not seat.absent, absent)
        if rate_limited and not play.by_gm:
            play.count_tap()
        return (seat,)

    return partial(_as_view, "seat", admit)


def _as_view(page: str, admit: Admit, action: Action) -> View:
    """`page` is the route that the tap came from. Its address has a seat's key, or a table's."""

    @require_POST
    @wraps(action)
    def view(request: Request, key: str, **route: Any) -> HttpResponse:
        try:
            with _playing(lambda: sql.lock_table(key, of_seat=page == "seat")) as play:
                reply = action(request, play, *admit(request, play, key), **route)
                if play.events and play.table.scene:
                    play.game.follow_scene(play)
        except Stale:
            return _nothing_to_say(request, page, key)
        reply = reply or _nothing_to_say(request, page, key)
        # If no push brings this number soon, the screen knows that its socket has died.
        if play.events:
            reply["X-Number"] = play.table.number
        return reply

    return view


def _nothing_to_say(request: Request, page: str, key: str) -> HttpResponse:
    if request.htmx:
        return HttpResponse(status=204)
    return redirect_back(request, reverse(page, args=[key]))


def playing(**which: Any) -> AbstractContextManager[Play]:
    """The write path for a table that is found some other way. The caller checks access."""
    return _playing(Table.objects.select_for_update(of=["self"]).filter(**which).first)


@contextmanager
def _playing(lock_table: Callable[[], Table | None]) -> Iterator[Play]:
    """The table's lock also guards its seated heroes, because only their table changes them."""
    with _turn_to_write(), transaction.atomic():
        if (table := lock_table()) is None:
            raise Http404
        play, after = Play(table), table.number
        yield play
        play.finish()
        if play.events and relay.is_needed():
            relay.notify(table)
    if play.events:
        publish = relay.publish if relay.is_needed() else publishing.publish
        transaction.on_commit(lambda: publish(play.tabletop, after, play.events), robust=True)


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite has one writer, and makes the others sleep and retry. Queueing here wastes no time."""
    if relay.is_needed() or connection.in_atomic_block:
        yield
        return
    if not _sqlite_writer.acquire(timeout=PATIENCE_SECONDS):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        _sqlite_writer.release()
