"""What a table remembers: its story, and its dice."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.devices import device_of
from characters.models import Game
from contests import access
from contests.display import fairness, story
from contests.rules.fairness import FEWEST_DICE
from contests.scene import Scene


@require_safe
def story_so_far(request: HttpRequest, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    scene = Scene(table)
    context = {"table": table, "seats": scene.seated, "chapters": story.chapters(scene)}
    if table.game == Game.DISTANT:
        context["complications"] = story.open_complications(scene)
    else:
        context["goals"] = story.goals_ahead(scene)
    return render(request, "contests/gm/campaign/story.html", context)


@require_safe
def fair_dice(request: HttpRequest, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    context = {"table": table, "fewest": FEWEST_DICE, **fairness.charts(table)}
    return render(request, "contests/gm/campaign/fair.html", context)
