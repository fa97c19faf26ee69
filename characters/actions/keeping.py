"""Who holds a hero, what it is called, and whether it is kept."""

from datetime import timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from characters import codes, limits
from characters.models import Hero, Holding
from characters.rules.refusal import require


def locked(hero: Hero) -> Hero:
    return Hero.objects.select_for_update().get(pk=hero.pk)


def lock_device(device: str) -> None:
    """For a change with no row to lock yet. SQLite already takes changes one at a time."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [device])


def require_free(hero: Hero) -> None:
    require(
        not hero.seat_key, _("%s is at a table. Do this there, or leave the table.") % hero.name
    )


def hold(hero: Hero, device: str) -> None:
    others = Holding.objects.filter(device=device, hero__deleted_at=None).exclude(hero=hero)
    require(
        others.count() < limits.HEROES_PER_DEVICE,
        _("This device has %d heroes, and that is the most. Delete one first.")
        % limits.HEROES_PER_DEVICE,
    )
    Holding.objects.get_or_create(hero=hero, device=device)


def note_opened(hero: Hero) -> None:
    if hero.opened_on != (today := timezone.localdate()):
        Hero.objects.filter(pk=hero.pk).update(opened_on=today)


def set_name(hero: Hero, name: str) -> None:
    hero.name = name
    if hero.draft:
        hero.draft = hero.draft | {"name": name}
    hero.save(update_fields=["name", "draft"])


@transaction.atomic
def rename(hero: Hero, name: str) -> None:
    hero = locked(hero)
    require_free(hero)
    set_name(hero, name)


def set_new_card(hero: Hero, keeping: str) -> None:
    """A lost card may have been used already, so every other device loses the hero too."""
    hero.card = codes.new_card()
    hero.save(update_fields=["card"])
    hero.holdings.exclude(device=keeping).delete()


@transaction.atomic
def replace_card(hero: Hero, device: str) -> None:
    hero = locked(hero)
    require_free(hero)
    set_new_card(hero, device)


@transaction.atomic
def delete(hero: Hero) -> None:
    hero = locked(hero)
    require_free(hero)
    hero.deleted_at = hero.deleted_at or timezone.now()
    hero.save(update_fields=["deleted_at"])


@transaction.atomic
def bring_back(hero: Hero, device: str) -> None:
    hold(hero, device)
    Hero.objects.filter(pk=hero.pk).update(deleted_at=None)


def past_keeping(unopened_days: int | None) -> QuerySet[Hero]:
    """Deleted heroes that can no longer be taken back, and those that the host lets expire."""
    now = timezone.now()
    gone = Hero.objects.filter(deleted_at__lt=now - timedelta(days=limits.TAKE_BACK_DAYS))
    if unopened_days:
        last_day = timezone.localdate() - timedelta(days=unopened_days)
        gone |= Hero.objects.filter(opened_on__lt=last_day)
    return gone
