"""What the storybook's one button does next, when no hero has a roll or a choice to make."""

from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext_lazy as _

from contests.adventures import actions as adventures
from contests.adventures.records import found_at, outcome_of, row_in_view, scene_of
from contests.adventures.telling import way_on
from contests.engine.tabletop import Tabletop, open_roll
from contests.models import Prepared, Seat
from contests.rules.adventures.shape import Kind
from contests.storybook import narrator
from contests.storybook.records import Cue, whose_turn

_NEXT = (_("Next"), "play-button")
# What a child taps to start a scene of each kind.
_STARTS = {
    Kind.GOAL: (_("We will do it!"), "flag-objective"),
    Kind.GIFT: (_("Open the present"), "sparkles"),
    Kind.PAYMENT: (_("Get the reward"), "two-coins"),
    Kind.FEAST: (_("Let’s Feast!"), "hot-meal"),
    Kind.OBSTACLE: (_("Make a plan"), "light-bulb"),
    Kind.FIGHT: (_("Get ready!"), "crossed-swords"),
}


def cue_for(tabletop: Tabletop, seats: Sequence[Seat]) -> Cue | None:
    """`seats` are those on the device. There is none while the table waits for anyone else."""
    if tabletop.table.vote or whose_turn(tabletop, seats):
        return None
    if cue := tabletop.game.storybook.cue(tabletop, seats):
        return cue
    row = row_in_view(tabletop.table)
    if not row or any(map(open_roll, tabletop.here)) or tabletop.game.is_under_way(tabletop):
        return None
    return _for_a_child(row) if tabletop.table.is_narrated else _for_a_gm(tabletop, row)


def _for_a_child(row: Prepared) -> Cue:
    if row.used:
        return Cue(f"next-{row.pk}", _NEXT[0], partial(narrator.turn_page, row=row))
    label, icon = _STARTS.get(scene_of(row).step.kind, _NEXT)
    return Cue(f"start-{row.pk}", label, partial(narrator.start, row=row), icon)


def _for_a_gm(tabletop: Tabletop, row: Prepared) -> Cue:
    """These are the desk's own buttons."""
    scene = scene_of(row)
    if not row.used and not scene.is_only_read:
        return Cue(f"start-{row.pk}", _("Start"), partial(adventures.start, prepared=row))
    onward = way_on(scene, outcome_of(tabletop.table, row), found_at(tabletop.table))
    label = _("Next scene") if onward.next else _("The end")
    return Cue(f"next-{row.pk}", label, partial(adventures.finish, row=row))
