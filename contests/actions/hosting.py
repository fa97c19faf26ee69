"""The table itself: opening it, its links, its options, pausing and closing."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from characters.models import Hero, Holding, plain
from characters.rules.refusal import require
from contests import access, limits, topics
from contests.actions import seating
from contests.models import Keeper, Knock, Seat, SeatStatus, Table, Undo, tables
from contests.play import Play, still


@transaction.atomic
def open_table(device: str, game: str, name: str, time_zone: str) -> Table:
    table = Table.objects.create(game=game, name=name, time_zone=time_zone)
    keep(table, device, is_gm=True)
    return table


def keep(table: Table, device: str, *, is_gm: bool) -> None:
    require(
        access.hosted(device).exclude(pk=table.pk).count() < limits.TABLES_PER_DEVICE,
        _("This device hosts %d tables, which is the most. Delete one first.")
        % limits.TABLES_PER_DEVICE,
    )
    Keeper.objects.get_or_create(table=table, device=device, is_gm=is_gm)


@transaction.atomic
def forget_device(device: str) -> set[int]:
    """The heroes and tables are kept, for their cards and links. Returns the tables' ids."""
    seats = Seat.objects.filter(owner__holdings__device=device)
    keepers, knocks = Keeper.objects.filter(device=device), Knock.objects.filter(device=device)
    watched = {
        pk for rows in (seats, keepers, knocks) for pk in rows.values_list("table", flat=True)
    }
    for rows in (keepers, knocks, Holding.objects.filter(device=device)):
        rows.delete()
    return watched


def check_screens(play: Play) -> None:
    play.touch(topics.ACCESS, topics.DOOR)
    play.record("forget", undo=Undo.NEVER)


def note_opened(table: Table) -> None:
    if table.opened_on != (today := timezone.localdate()):
        Table.objects.filter(pk=table.pk).update(opened_on=today)
        # A hero whom the GM plays may never have a page of their own opened.
        seated = Hero.objects.filter(seats__table=table, seats__status=SeatStatus.SEATED)
        seated.update(opened_on=today)


def pause(play: Play) -> None:
    """Nothing here knows who asked."""
    still(not play.table.paused)
    play.store(play.table, paused=True)
    play.announce("pause", _("The game was paused."))


def resume(play: Play) -> None:
    still(play.table.paused)
    play.store(play.table, paused=False)
    play.announce("resume", _("The game goes on."))


def set_options(play: Play, name: str, locked: bool, **options: Any) -> None:
    chosen = plain(replace(play.scene.options, **options))
    play.store(play.table, name=name, locked=locked, chosen_options=chosen)
    del play.scene.options
    if not play.scene.options.check_words:
        _stop_holding_words(play)
    # Switching fatigue off clears the tokens.
    seating.carry_on(play)
    play.announce("options")


def _stop_holding_words(play: Play) -> None:
    for seat in play.scene.seated:
        play.store(seat, name=seat.hero.name, held_words=seat.refused_words)
    play.touch(topics.LOG)


def set_notes(play: Play, notes: str) -> None:
    play.store(play.table, notes=notes)
    play.record("notes", undo=Undo.NEVER)


def replace_invite(play: Play) -> None:
    play.store(play.table, invite=tables.new_invite(), invite_until=tables.invite_expiry())
    play.announce("invite")


def replace_gm_link(play: Play, keeping: str) -> None:
    """Whoever had the old link could read the big screen's link too, so both are replaced."""
    play.table.keepers.exclude(device=keeping).delete()
    play.store(play.table, gm_code=tables.new_gm_code())
    replace_screen_link(play)


def replace_screen_link(play: Play) -> None:
    play.table.keepers.filter(is_gm=False).delete()
    play.store(play.table, screen_code=tables.new_screen_code())
    play.touch(topics.ACCESS)
    play.announce("link")


def close(play: Play) -> None:
    """The heroes go free at once. If the table is brought back, the GM can let each back."""
    for seat in play.scene.waiting:
        seating.turn_away(play, seat)
    for seat in play.scene.seated:
        seating.remove(play, seat)
    play.store(play.table, deleted_at=timezone.now())
    play.touch(topics.ACCESS)
    play.announce("close")


def bring_back(play: Play, device: str) -> None:
    keep(play.table, device, is_gm=True)
    play.store(play.table, deleted_at=None)
    play.announce("reopen")
