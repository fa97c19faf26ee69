"""One page of the storybook: its words, and the one thing to do."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from characters.sheets.values import GiftNews
from characters.site.games import game_of
from characters.site.sentences import named, sentence
from contests.adventures.records import (
    cover_at,
    next_on_shelf,
    outcome_of,
    row_in_view,
    scene_of,
    scenes_at,
)
from contests.engine import access
from contests.engine.tabletop import Tabletop, open_roll
from contests.engine.visibility import Role
from contests.live.regions import Context, Viewpoint
from contests.models import Prepared, Prizes, Seat, StandIn, Table
from contests.rules.adventures.shape import Kind
from contests.seats.presents import wrapped_for
from contests.storybook.cues import cue_for
from contests.storybook.records import seats_on, whose_turn


class Winner(NamedTuple):
    seat: Seat
    stand_in: StandIn
    prizes: list[GiftNews]


def words(view: Viewpoint) -> Context:
    tabletop, table = view.tabletop, view.tabletop.table
    seats = seats_on(tabletop, view.viewer.device)
    if (cue := cue_for(tabletop, seats)) and (cue.words or cue.seat):
        return {"words": cue.words} if cue.words else {}
    if (row := row_in_view(table)) and (told := _told(table, row)):
        return told | {"language": cover_at(table).language}
    # Between the scene's own lines, a grown-up still has something to say.
    seat = None if table.is_narrated else whose_turn(tabletop, seats)
    if not seat or ((roll := open_roll(seat)) and roll.faces):
        return {}
    asked = _("How do you do it, %(hero)s?") if roll else _("What do you do, %(hero)s?")
    return {"words": sentence(asked, hero=named(seat.name))}


def _told(table: Table, row: Prepared) -> Context:
    """A scene's opening stays until the dice or the foes take its place."""
    scene = scene_of(row)
    if key := outcome_of(table, row):
        outcome = scene.by_key[key]
        told = {"words": outcome.words, "found": outcome.found}
    else:
        has_moved_on = table.stage or scene.step.kind in (Kind.OBSTACLE, Kind.FIGHT)
        told = {"words": "" if row.used and has_moved_on else scene.read}
    return {part: text for part, text in told.items() if text}


def up(view: Viewpoint) -> Context:
    """A hero's part of the page is drawn as their own screen would have it, with no secrets."""
    tabletop, table = view.tabletop, view.tabletop.table
    seats, row = seats_on(tabletop, view.viewer.device), row_in_view(table)
    cue = cue_for(tabletop, seats)
    seat = cue.seat if cue else whose_turn(tabletop, seats)
    player = view.viewer._replace(role=Role.PLAYER, subject=seats[0].pk if seats else None)
    context: Context = {"cue": cue, "seat": seat, "seats": seats, "row": row, "player": player}
    context["shows_goal"] = row and row.used and scene_of(row).step.kind is Kind.GOAL
    if table.is_narrated:
        gifts = (gift for each in seats for gift in wrapped_for(each))
        return context | ({"gift": next(gifts, None)} if row else {"winners": _winners(tabletop)})
    # The others on this screen are ready-made heroes, whom the GM plays.
    own = set(access.own_seats(view.viewer.device, table))
    context["held"] = held = [each for each in seats if each in own]
    context["unwrapper"] = next(filter(wrapped_for, held), None)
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
