"""Notes in a Django message that a hero is just finished, so the next page shows their entrance."""

from django.contrib import messages
from django.http import HttpRequest
from django.template import Context

from characters.models import Hero

TAG = "debut"


def announce(request: HttpRequest, hero: Hero) -> None:
    messages.info(request, hero.key, extra_tags=TAG)


def steps_out(context: Context, hero: Hero) -> bool:
    waiting = context.get("messages") or ()
    return any(each.extra_tags == TAG and each.message == hero.key for each in waiting)
