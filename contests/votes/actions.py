"""The GM asks, the children vote, and the GM settles it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.refusal import require
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.models import Seat, Undo
from contests.rolls.actions import end_interlude
from contests.rules.pictures import Picture
from contests.stage.actions import show_picture
from contests.votes.records import Choice, Chosen, Vote, VoteBegan, vote_at


def ask(play: Play, question: str, cards: Sequence[Choice]) -> None:
    require(not play.table.vote, _("The children are voting already. Settle that vote first."))
    end_interlude(play)
    play.change(play.table, vote=plain(Vote(play.table.number + 1, question, tuple(cards))))
    play.record("vote", VoteBegan(question))


def current_vote(play: Play, number: int) -> Vote:
    vote = require_current(vote_at(play.table))
    require_current(vote.number == number)
    return vote


def cast_ballot(play: Play, seat: Seat, question: str, answer: str) -> None:
    """A child may change their mind until it is settled. Undo leaves ballots alone."""
    require_current(seat.ballot != f"{question} {answer}")
    play.store(seat, ballot=f"{question} {answer}")
    play.touch(topics.BALLOTS)
    play.record("ballot", undo=Undo.NEVER)


def settle(play: Play, vote: Vote, card: Choice) -> None:
    play.change(play.table, vote=None)
    play.record("chosen", Chosen(vote.question, card.words, card.outcome))
    if card.goes_there:
        with play.following_on():
            show_picture(play, Picture(card.place))


def call_off(play: Play) -> None:
    play.change(play.table, vote=None)
    play.record("vote-off")
