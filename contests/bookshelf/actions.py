"""Putting an adventure on a browser's shelf, taking it off, and playing it at a table."""

from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from characters import codes
from characters.heroes.actions import lock_device
from characters.models import plain
from characters.rules.refusal import require
from characters.site import storage
from characters.site.limits import TAKE_BACK_DAYS
from contests import limits
from contests.adventures.actions import load
from contests.bookshelf.records import Book
from contests.engine.play import Play
from contests.models import OwnAdventure
from contests.rules.adventures.limits import TITLE_LIMIT
from contests.rules.adventures.shape import Adventure


@transaction.atomic
def shelve(device: str, draft: Adventure, once: str) -> OwnAdventure:
    """`once` comes from the form and becomes the row's key, so a second tap finds the first's."""
    lock_device(device)
    taken = OwnAdventure.objects.filter(key=once).first()
    if taken and taken.device == device and not taken.deleted_at:
        return taken
    _require_room(device)
    key = once if once and not taken else codes.new_key()
    data = plain(replace(draft, key=draft.key or key))
    return OwnAdventure.objects.create(key=key, device=device, game=draft.game, data=data)


def as_copy(draft: Adventure) -> Adventure:
    """A copy is a new adventure, so it can give a star to a hero who has played the original."""
    title = _("%s (copy)") % Truncator(draft.title).chars(TITLE_LIMIT // 2 + 20)
    return replace(draft, key="", title=title[:TITLE_LIMIT])


def _require_room(device: str) -> None:
    kept = OwnAdventure.objects.filter(device=device, deleted_at=None)
    full = _("This device has %d adventures, and that is the most. Delete one first.")
    require(kept.count() < limits.ADVENTURES_PER_DEVICE, full % limits.ADVENTURES_PER_DEVICE)


def delete(row: OwnAdventure) -> None:
    OwnAdventure.objects.filter(pk=row.pk, deleted_at=None).update(deleted_at=timezone.now())


@transaction.atomic
def bring_back(row: OwnAdventure) -> None:
    if row.deleted_at and row.device:
        lock_device(row.device)
        _require_room(row.device)
    OwnAdventure.objects.filter(pk=row.pk).update(deleted_at=None)


def note_seen(rows: QuerySet[OwnAdventure]) -> None:
    """An adventure that someone has seen on their shelf is not one to expire."""
    unseen = rows.filter(opened_on__lt=(today := timezone.localdate()))
    if unseen.exists():
        storage.try_to_write(lambda: unseen.update(opened_on=today))


def play_at(play: Play, book: Book, device: str) -> None:
    """Loads it. If this is its writer's device, the table's other GMs may then open it too."""
    load(play, book.adventure, book.row if book.row and book.row.device == device else None)


def expired(unopened_days: int | None) -> QuerySet[OwnAdventure]:
    """Those deleted too long ago, those that nobody can reach, and those that the host lets go."""
    gone = Q(deleted_at__lt=timezone.now() - timedelta(days=TAKE_BACK_DAYS))
    gone |= Q(device="", playthroughs=None)
    if unopened_days:
        last_day = timezone.localdate() - timedelta(days=unopened_days)
        gone |= Q(opened_on__lt=last_day, playthroughs=None)
    return OwnAdventure.objects.filter(gone)
