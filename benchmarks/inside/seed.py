"""Opens tables and seats surprise heroes, without meeting the throttle on new things."""

import secrets

from django.core.management import call_command
from django.db import transaction

from benchmarks.cast import Cast, Person, Wanted
from benchmarks.inside import acting, job
from characters.builder import actions as builder_actions
from characters.models import Game, Hero
from characters.rules.gold_glory import goals, numbers
from characters.rules.gold_glory.awards import Awards
from characters.site import devices
from config.server.static import collect_if_changed
from contests.engine.write import playing
from contests.lobby.actions import ask_to_join, let_in
from contests.tables.actions import open_table


def seed(order: list[Wanted]) -> list[Cast]:
    call_command("migrate", verbosity=0)
    collect_if_changed()
    return [_open(wanted) for wanted in order]


@transaction.atomic
def _open(wanted: Wanted) -> Cast:
    cookie = secrets.token_urlsafe(32)
    table = open_table(devices.fingerprint(cookie), wanted.game, "The Old Mill", "UTC")
    children = []
    with playing(pk=table.pk) as play:
        for own in (secrets.token_urlsafe(32) for _ in range(wanted.heroes)):
            device = devices.fingerprint(own)
            seat = ask_to_join(play, _hero(device, wanted.game), device)
            let_in(play, seat)
            children.append(Person(seat.key, own, seat.hero.version))
    call = acting.usual_call(play.tabletop)
    cast = Cast(wanted.game, Person(table.key, cookie), children, play.table.number, call)
    for turn in range(wanted.events):
        if cast.number < wanted.events:
            cast.number = acting.roll(table.key, call, turn)
    return cast


def _hero(device: str, game: str) -> Hero:
    hero = builder_actions.surprise(builder_actions.start(device, game, {}))
    if game == Game.GOLD:
        treasure = goals.take_up(hero.gold, "Find the hoard", Awards(numbers.MOST_GOAL_GOLD))
        hero.sheet = goals.complete(treasure, len(treasure.goals) - 1)
        hero.save()
    return hero


if __name__ == "__main__":
    job.run(seed)
