"""The GM's door: everyone and everything that waits for their yes or no."""

from collections.abc import Iterable, Iterator
from copy import copy

from characters.models import Hero
from characters.sheets import display as sheet_display
from characters.sheets.values import Circumstances
from characters.site.games import game_of
from contests.engine.tabletop import Tabletop
from contests.live.regions import Context, Viewpoint
from contests.lobby.records import handed_seat
from contests.lobby.signs import SIGNS
from contests.models import Seat, SeatStatus
from contests.rules.adventures.shape import Kind
from contests.seats import namesakes, words
from contests.seats.records import proposal_of


def door(view: Viewpoint) -> Context:
    tabletop = view.tabletop
    circumstances = tabletop.circumstances(by_gm=True)
    asking = [_asking(tabletop, seat, circumstances) for seat in tabletop.seated]
    knocks = tabletop.table.knocks.order_by("pk")
    handed = ((each, SIGNS[each.sign], handed_seat(tabletop, each)) for each in knocks)
    removed = (seat for seat in tabletop.seats.values() if seat.status == SeatStatus.REMOVED)
    return {
        "waiting": [(seat, _newcomer(tabletop, seat, circumstances)) for seat in tabletop.waiting],
        "knocks": [(each, SIGNS[each.sign]) for each in knocks if not each.answered],
        "handed": [(knock, sign, seat) for knock, sign, seat in handed if seat],
        "seats": tabletop.seated,
        "damaged": tabletop.damaged,
        "removed": [seat for seat in removed if seat.owner],
        "asking": [each for each in asking if each],
    }


def _newcomer(tabletop: Tabletop, seat: Seat, circumstances: Circumstances) -> Context:
    others = [each.hero.name for each in tabletop.waiting if each is not seat]
    is_back_unchanged = seat.name and seat.hero.version == seat.last_version
    known = _accepted_words(seat) if is_back_unchanged else []
    return _looked_over(tabletop, seat.hero, circumstances, known) | {
        "numbered": _numbered(tabletop, seat),
        "has_namesake_waiting": namesakes.is_among(seat.hero.name, others),
    }


def _numbered(tabletop: Tabletop, seat: Seat) -> str:
    """What the table would call the hero, if a seated friend has their name."""
    name = namesakes.name_at(tabletop, seat, seat.hero.name)
    return name if name != seat.hero.name else ""


def _asking(tabletop: Tabletop, seat: Seat, circumstances: Circumstances) -> Context | None:
    """What one seated child is waiting for the GM to look at, if anything."""
    new_name = seat.hero.name if seat.hero.name != seat.accepted_name else ""
    asked: Context = {
        "new_name": new_name,
        "numbered": new_name and _numbered(tabletop, seat),
        "words": [text for text, unread in seat.held_words.items() if unread],
        "proposed": None,
    }
    if proposal := proposal_of(seat):
        edited = copy(seat.hero)
        edited.data = proposal.data
        asked["proposed"] = _looked_over(tabletop, edited, circumstances)
    return asked | {"seat": seat} if any(asked.values()) else None


def _accepted_words(seat: Seat) -> list[str]:
    """Those on the hero's sheet that this GM gave, or has let through."""
    return [
        each for each in game_of(seat.hero).typed_words(seat.hero) if each not in seat.held_words
    ]


def _looked_over(
    tabletop: Tabletop, hero: Hero, circumstances: Circumstances, known: Iterable[str] = ()
) -> Context:
    """A sheet for the GM to accept, with every word on it that is new to them and not ours."""
    gms_own = {*words.texts_in(tabletop.table.world), *known, *_prize_words(tabletop)}
    return {
        "html": sheet_display.read_only_sheet(hero, circumstances),
        "typed": [text for text in game_of(hero).typed_words(hero) if text not in gms_own],
    }


def _prize_words(tabletop: Tabletop) -> Iterator[str]:
    """What our own adventures write on a sheet."""
    for scene in (each for adventure in tabletop.game.scenes.shipped for each in adventure.scenes):
        if scene.step.kind in (Kind.GOAL, Kind.GIFT):
            yield from (scene.title, scene.step.thing, scene.step.good_for)
