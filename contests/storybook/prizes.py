"""At the end of a story with no GM, each hero is given what their stand-in has won."""

from contextlib import suppress

from characters.heroes.actions import locked
from characters.models import Hero
from characters.rules.refusal import Refused
from characters.sheets.actions import save_sheet
from contests.adventures.records import adventure_at
from contests.engine.games import GAMES
from contests.engine.play import Play
from contests.models import Prizes, Seat, StandIn
from contests.rules.adventures.shape import Adventure


def prospect(hero: Hero, adventure: Adventure) -> Prizes:
    """What would come of the prizes if the story ended now. Only its own table changes a hero."""
    if hero.seat_key or hero.damage:
        return Prizes.JUST_FOR_FUN
    has_won = GAMES[hero.game].storybook.has_won(hero.sheet, adventure)
    return Prizes.HAD_ALREADY if has_won else Prizes.KEPT


def give_prizes(play: Play) -> None:
    adventure = adventure_at(play.table)
    # Two stories may end at once, so both lock their heroes in the same order.
    for stand_in in StandIn.objects.filter(seat__table=play.table).order_by("hero"):
        hero = stand_in.hero = locked(stand_in.hero)
        stand_in.prizes = prospect(hero, adventure)
        stand_in.save()
        if stand_in.prizes == Prizes.KEPT:
            _hand_over(play, play.tabletop.seats[stand_in.seat_id], stand_in, adventure.key)
    play.announce("prizes")


def _hand_over(play: Play, seat: Seat, stand_in: StandIn, story: str) -> None:
    """A prize is left behind if the sheet has no room for it, or can no longer pay for it."""
    rules, sheet = play.game.storybook, stand_in.hero.sheet
    with suppress(Refused):
        rules.reward(play, seat, story)
    for prize in rules.prizes(stand_in.first_sheet, seat.hero.sheet):
        with suppress(Refused):
            sheet = rules.keep_prize(sheet, prize, story)
    save_sheet(stand_in.hero, sheet)
