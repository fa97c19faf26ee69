"""Keeping a hero that came from a file."""

from django.db import transaction
from django.db.models import QuerySet

from characters.actions.keeping import hold, lock_device
from characters.files import HeroFile
from characters.models import Hero, plain


def unsaved(saved: HeroFile) -> Hero:
    hero = Hero(game=saved.game, origin=saved.origin, name=saved.name, looks=plain(saved.portrait))
    hero.data = plain(saved.sheet)
    return hero


def copies(device: str, saved: HeroFile) -> QuerySet[Hero]:
    """Newest first. Only this device's, so that a file tells nothing of anyone else's heroes."""
    held = Hero.objects.filter(holdings__device=device, deleted_at=None, data__isnull=False)
    return held.filter(origin=saved.origin).order_by("-id")


@transaction.atomic
def load(device: str, saved: HeroFile, known_copies: int) -> Hero | None:
    """None when the device has more copies than the child knows of, as after a double tap."""
    lock_device(device)
    if copies(device, saved).count() > known_copies:
        return None
    hero = unsaved(saved)
    hero.save()
    hold(hero, device)
    return hero
