"""A hero who has just been finished steps out on the next page. A message carries the news."""

from collections.abc import Iterable

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest

from characters.models import Hero

TAG = "debut"


def announce(request: HttpRequest, hero: Hero) -> None:
    messages.info(request, hero.key, extra_tags=TAG)


def steps_out(hero: Hero, waiting: Iterable[Message]) -> bool:
    return any(each.extra_tags == TAG and each.message == hero.key for each in waiting)
