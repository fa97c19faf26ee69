"""Wraps a view in the one write path, and answers for it."""

import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from characters.devices import device_of
from characters.rules.refusal import require
from characters.trouble import TooMany, as_notice, is_htmx
from characters.views.replies import back
from contests import access, limits
from contests.models import Seat
from contests.play import Play, Stale
from contests.viewer import Role
from contests.write import playing_at

View = Callable[..., HttpResponse]
# It may return a response of its own. Otherwise the screen waits for the push.
Action = Callable[..., HttpResponse | None]


def gm_action(*, is_play: bool = True) -> Callable[[Action], View]:
    """The action takes the request and the play. A pause refuses whatever `is_play`."""

    def decorate(action: Action) -> View:
        @require_POST
        @wraps(action)
        def view(request: HttpRequest, key: str, **arguments: Any) -> HttpResponse:
            def act(play: Play) -> HttpResponse | None:
                access.require_gm(device_of(request), play.table)
                play.by_gm = True
                if is_play:
                    play.require_running()
                return action(request, play, **arguments)

            return _act(request, act, "table", key)

        return view

    return decorate


def seat_action(
    *, is_play: bool = True, at_door: bool = False, counted: bool = True
) -> Callable[[Action], View]:
    """The action takes the request, the play and the seat. The GM may act for any seat.

    A hero who is still waiting may do only what is `at_door`. What is `counted` has a rate limit.
    """

    def decorate(action: Action) -> View:
        @require_POST
        @wraps(action)
        def view(request: HttpRequest, key: str, **arguments: Any) -> HttpResponse:
            def act(play: Play) -> HttpResponse | None:
                seat = play.scene.seat(key)
                play.by_gm = access.role_at(device_of(request), seat) == Role.GM
                _require_seated(seat, at_door)
                if is_play:
                    play.require_running()
                if counted and not play.by_gm:
                    _count(play)
                return action(request, play, seat, **arguments)

            return _act(request, act, "seat", key)

        return view

    return decorate


def _require_seated(seat: Seat, at_door: bool) -> None:
    if seat.is_waiting:
        require(at_door, _("Your GM is looking at this hero. Wait to be let in, or stop waiting."))
    else:
        require(seat.is_seated, _("This hero is not at that table any more."))


def _count(play: Play) -> None:
    table, minute = play.table, int(time.time() // 60)
    count = table.busy_count if table.busy_minute == minute else 0
    if count >= limits.PLAYER_CHANGES_PER_MINUTE:
        raise TooMany(_("That was a lot of taps! Wait a minute, then try again."))
    play.note_busy(minute, count + 1)


def _act(
    request: HttpRequest, act: Callable[[Play], HttpResponse | None], home: str, key: str
) -> HttpResponse:
    try:
        with playing_at(key, of_seat=home == "seat") as play:
            reply = act(play)
    except Stale:
        return _done(request, home, key)
    reply = reply or _done(request, home, key)
    # If no push brings this number soon, the screen knows that its socket has died.
    if play.events:
        reply["X-Number"] = play.table.number
    return reply


def _done(request: HttpRequest, home: str, key: str) -> HttpResponse:
    return (
        HttpResponse(status=204) if is_htmx(request) else back(request, reverse(home, args=[key]))
    )


def to_the_table(request: HttpRequest, seat: Seat) -> HttpResponse | None:
    """Ends a form that, with no script, was a page of its own."""
    return None if is_htmx(request) else redirect("seat", seat.key)


def notice(request: HttpRequest, news: str, **more: Any) -> HttpResponse | None:
    """Good news for the one who asked, and nobody else."""
    if not is_htmx(request):
        messages.success(request, news)
        return None
    return as_notice(request, {"news": news, **more})
