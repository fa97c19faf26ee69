"""One page of the storybook: its words, and the one thing to do."""

from typing import NamedTuple

from characters.sheets.values import GiftNews
from characters.site.games import game_of
from contests.adventures.records import (
    cover_at,
    next_on_shelf,
    playing_at,
    row_in_view,
    scene_of,
    scenes_at,
)
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Role
from contests.live.regions import Context, Viewpoint
from contests.models import Prizes, Seat, StandIn, Table
from contests.rules.adventures.shape import Kind
from contests.seats.presents import wrapped_for
from contests.storybook.cues import cue_for
from contests.storybook.records import seats_on, whose_turn


class Winner(NamedTuple):
    seat: Seat
    stand_in: StandIn
    prizes: list[GiftNews]


def words(view: Viewpoint) -> Context:
    """A scene's opening stays until the dice or the foes take its place."""
    tabletop, table = view.tabletop, view.tabletop.table
    cue = cue_for(tabletop, seats_on(tabletop, view.viewer.device))
    if cue and cue.words:
        return {"words": cue.words}
    if not (row := row_in_view(table)) or (cue and cue.seat):
        return {}
    scene, playing = scene_of(row), playing_at(table)
    context: Context = {"language": cover_at(table).language}
    if playing and playing.scene == row.pk and playing.outcome:
        outcome = scene.by_key[playing.outcome]
        shown = {"words": outcome.words, "found": outcome.found}
        return context | shown if any(shown.values()) else {}
    has_foes = scene.step.kind in (Kind.OBSTACLE, Kind.FIGHT)
    is_opening = not row.used or (table.is_narrated and not has_foes and not table.stage)
    return context | {"words": scene.read} if is_opening and scene.read else {}


def up(view: Viewpoint) -> Context:
    """A hero's part of the page is drawn as their own screen would have it, with no secrets."""
    tabletop, table = view.tabletop, view.tabletop.table
    seats, row = seats_on(tabletop, view.viewer.device), row_in_view(table)
    cue = cue_for(tabletop, seats)
    seat = cue.seat if cue else whose_turn(tabletop, seats)
    player = view.viewer._replace(role=Role.PLAYER, subject=seats[0].pk if seats else None)
    context: Context = {"cue": cue, "seat": seat, "seats": seats, "row": row, "player": player}
    if table.is_narrated:
        gifts = (gift for each in seats for gift in wrapped_for(each))
        return context | ({"gift": next(gifts, None)} if row else {"winners": _winners(tabletop)})
    # A present waits for a child, and not for a hero whom the GM plays.
    context["holders"] = [
        each for each in seats if each.first_wrapped and each.hero.holdings.exists()
    ]
    return context if row else context | _between_adventures(tabletop.table)


def _between_adventures(table: Table) -> Context:
    adventure = cover_at(table) if scenes_at(table).exists() else None
    return {
        "adventure": adventure,
        "sequel": next_on_shelf(table, adventure.key if adventure else ""),
    }


def _winners(tabletop: Tabletop) -> list[Winner]:
    winners, gifts = [], game_of(tabletop.table.game).gifts
    for stand_in in StandIn.objects.filter(seat__table=tabletop.table).order_by("seat"):
        seat = tabletop.seats[stand_in.seat_id]
        newest = max((gift.number for gift in gifts(stand_in.first_sheet)), default=0)
        won = [gift for gift in gifts(seat.hero.sheet) if gift.number > newest]
        winners.append(Winner(seat, stand_in, won if stand_in.prizes == Prizes.KEPT else []))
    return winners
