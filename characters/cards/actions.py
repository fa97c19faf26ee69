from django.db import transaction

from characters import codes
from characters.heroes.actions import locked, require_unseated
from characters.models import Hero


def set_new_card(hero: Hero, device: str) -> None:
    """A lost card may have been used already, so every other device loses the hero too."""
    hero.card = codes.new_card()
    hero.save(update_fields=["card"])
    hero.holdings.exclude(device=device).delete()


@transaction.atomic
def replace_card(hero: Hero, device: str) -> None:
    hero = locked(hero)
    require_unseated(hero)
    set_new_card(hero, device)
