"""Giving a hero to a device, renaming it, deleting it and bringing it back."""

from datetime import timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from characters.models import DamagedHero, Hero, Holding, plain
from characters.portraits import Look, Portrait
from characters.rules.refusal import require
from characters.site import limits, storage
from characters.site.sentences import isolated_plainly


def locked(hero: Hero) -> Hero:
    return Hero.objects.select_for_update().get(pk=hero.pk)


def lock_device(device: str) -> None:
    """Locks a device, for a change that has no row to lock yet. SQLite needs no such lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [device])


def require_unseated(hero: Hero) -> None:
    require(
        not hero.seat_key,
        _("%s is at a table. Do this there, or leave the table.") % isolated_plainly(hero.name),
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
    """The day never moves back, or a clock that was wrong for a while would expire the hero."""
    if hero.opened_on < (today := timezone.localdate()):
        storage.try_to_write(lambda: Hero.objects.filter(pk=hero.pk).update(opened_on=today))


def set_name(hero: Hero, name: str) -> None:
    hero.name = name
    if hero.draft:
        hero.draft = hero.draft | {"name": name, "named": True}
    hero.save(update_fields=["name", "draft"])


def with_look(hero: Hero, look: Look) -> dict[str, object]:
    """The `looks` and `draft` to store. An open edit changes too, or keeping it would undo this."""
    draft = hero.draft
    if draft and "looks" in draft:
        draft = draft | {"looks": changed_look(draft["looks"], look)}
    return {"looks": changed_look(hero.looks, look), "draft": draft}


def changed_look(looks: Look, changes: Look) -> dict[str, str]:
    return {part: key for part, key in {**looks, **changes}.items() if key}


@transaction.atomic
def rename(hero: Hero, name: str) -> None:
    hero = locked(hero)
    require_unseated(hero)
    set_name(hero, name)


@transaction.atomic
def delete(hero: Hero) -> None:
    hero = locked(hero)
    require_unseated(hero)
    hero.deleted_at = hero.deleted_at or timezone.now()
    hero.save(update_fields=["deleted_at"])


@transaction.atomic
def bring_back(hero: Hero, device: str) -> None:
    hold(hero, device)
    Hero.objects.filter(pk=hero.pk).update(deleted_at=None)


def mended(hero: Hero) -> dict[str, object]:
    """New values for a damaged picture or unfinished edit. Nothing can stand in for a sheet."""
    if not hero.can_be_mended:
        raise DamagedHero(hero)
    fresh = {"looks": plain(Portrait()), "draft": None}
    return {column: fresh[column] for column in hero.damage}


@transaction.atomic
def mend(hero: Hero) -> None:
    hero = locked(hero)
    require_unseated(hero)
    Hero.objects.filter(pk=hero.pk).update(**mended(hero))


def expired(unopened_days: int | None) -> QuerySet[Hero]:
    """Deleted heroes that can no longer be taken back, and those that the host lets expire."""
    now = timezone.now()
    gone = Hero.objects.filter(deleted_at__lt=now - timedelta(days=limits.TAKE_BACK_DAYS))
    if unopened_days:
        last_day = timezone.localdate() - timedelta(days=unopened_days)
        gone |= Hero.objects.filter(opened_on__lt=last_day)
    return gone
