"""Older parts of the log, a page at a time."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.devices import device_of
from characters.trouble import is_htmx
from contests import access
from contests.display import log
from contests.scene import Scene
from contests.viewer import GM, ONLOOKER

PAGE = 100


@require_safe
def older(request: HttpRequest, kind: str, key: str, before: int) -> HttpResponse:
    table, viewer = access.watcher(access.LiveAddress(device_of(request), kind, key))
    if not viewer.is_inside:
        raise Http404
    events = list(log.logged(table).filter(number__lt=min(before, table.number + 1))[: PAGE + 1])
    context = {
        "days": log.days(Scene(table), events[:PAGE], GM if viewer.is_gm else ONLOOKER),
        "before": events[PAGE - 1].number if len(events) > PAGE else None,
        "kind": kind,
        "key": key,
    }
    return render(
        request, "contests/history.html" + ("#older" if is_htmx(request) else ""), context
    )
