"""Saving a hero that came from a file."""

from django.db import transaction
from django.db.models import QuerySet

from characters.files import HeroFile
from characters.heroes.actions import changed_look, hold, lock_device
from characters.models import Hero, plain


def unsaved(saved: HeroFile) -> Hero:
    looks = changed_look(plain(saved.portrait), plain(saved.body))
    hero = Hero(game=saved.game, origin=saved.origin, name=saved.name, looks=looks)
    hero.data = plain(saved.sheet)
    return hero


def copies(device: str, saved: HeroFile) -> QuerySet[Hero]:
    """Finds this hero's copies on this device alone, so a file reveals no one else's heroes."""
    held = Hero.objects.filter(holdings__device=device, deleted_at=None, data__isnull=False)
    alike = held.filter(origin=saved.origin).order_by("-id")
    return alike.exclude(pk__in=[each.pk for each in alike if each.damage])


@transaction.atomic
def load(device: str, saved: HeroFile, known_copies: int) -> Hero | None:
    """Saves the hero, unless the device has more than `known_copies`, as after a double tap."""
    lock_device(device)
    if copies(device, saved).count() > known_copies:
        return None
    hero = unsaved(saved)
    hero.save()
    hold(hero, device)
    return hero
