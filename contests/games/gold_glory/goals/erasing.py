"""Takes an erased child's goals off the board, and out of the ledgers of friends who were paid.

A sheet must stand alone, because it travels to other tables and into files. So a ledger is the
one place that holds a copy of another child's words.
"""

from dataclasses import replace
from typing import Any

import msgspec

from characters.heroes.actions import locked
from characters.models import Hero, plain
from characters.rules import our_words
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.suggestions import is_suggested
from characters.rules.language import N_
from contests.engine.play import Play
from contests.engine.write import playing
from contests.games.gold_glory.goals.records import goal_terms
from contests.models import Seat, StandIn
from contests.models.goals import GoalState
from contests.seats.records import proposal_of

_ERASED = N_("A friend's goal")
our_words.note("story", [_ERASED])


def erase_words(play: Play, seat: Seat) -> None:
    for goal in seat.goals.filter(state=GoalState.DONE):
        for pk in () if is_suggested(goal.title) else goal_terms(goal).shared:
            if (paid := play.tabletop.seats[pk]).owner and paid != seat:
                _erase_wherever_they_sit(play, paid, goal.title)
                _erase_from_stand_ins(paid.hero, goal.title)
    seat.goals.all().delete()


def _erase_wherever_they_sit(play: Play, paid: Seat, title: str) -> None:
    """Only the table that a hero sits at may change them."""
    elsewhere = Seat.objects.filter(key=paid.hero.seat_key).exclude(table=play.table).first()
    if elsewhere is None:
        _erase(play, paid, title)
        return
    with playing(pk=elsewhere.table_id) as there:
        _erase(there, there.tabletop.seats[elsewhere.pk], title)
        there.announce("erase")


def _erase_from_stand_ins(hero: Hero, title: str) -> None:
    for stand_in in StandIn.objects.filter(hero=hero).select_related("seat"):
        with playing(pk=stand_in.seat.table_id) as story:
            _erase(story, story.tabletop.seats[stand_in.seat_id], title)
            stand_in.first_data = _without(title, stand_in.first_data)
            stand_in.save(update_fields=["first_data"])
            story.announce("erase")


def _erase(play: Play, seat: Seat, title: str) -> None:
    hero = seat.owner = locked(seat.hero)
    if "data" not in hero.damage:
        play.store(hero, data=_without(title, hero.data), version=hero.version + 1)
    if edit := proposal_of(seat):
        play.store(seat, proposal=plain(replace(edit, data=_without(title, edit.data))))


def _without(title: str, stored: object) -> Any:
    """Takes and gives a sheet as it is stored."""

    def reworded(line: Line) -> Line:
        is_copy = line.kind is Kind.AWARD and line.words == title and not line.self_given
        return replace(line, words=_ERASED) if is_copy else line

    sheet = msgspec.convert(stored, Sheet)
    return plain(replace(sheet, ledger=tuple(map(reworded, sheet.ledger))))
