"""The floor's one view."""

from collections import defaultdict
from itertools import count

from django.db import models
from django.http import HttpRequest, HttpResponse
from django.urls import path

from benchmarks.floor import sockets
from config.views import healthz

# Three dice, a sum and a verdict: far less than the product sends.
DICE = '<span class="die face-4" role="img" aria-label="4"></span>' * 3 + "<p>12: a success</p>"

_numbers: defaultdict[str, "count[int]"] = defaultdict(lambda: count(1))


class Tap(models.Model):
    table = models.CharField(max_length=12)
    number = models.PositiveIntegerField()

    class Meta:
        app_label = "floor"

    def __str__(self) -> str:
        return f"tap {self.number}"


def tap(request: HttpRequest, key: str, roll: int = 0, step: str = "call") -> HttpResponse:
    table = sockets.table_of(key)
    number = next(_numbers[table])
    Tap(table=table, number=number).save()
    about = f'data-throw="{roll}-444"' if roll else f'data-call="{number}"'
    numbers = f'data-after="{number - 1}" data-number="{number}"'
    sockets.push(table, f"<div {numbers} {about}>{DICE}</div>")
    return HttpResponse(status=204, headers={"X-Number": number})


urlpatterns = [
    path("seats/<slug:key>/rolls/<int:roll>/<slug:step>/", tap),
    path("tables/<slug:key>/ask/call/", tap),
    path("healthz", healthz),
]
