from enum import StrEnum

import msgspec
from django.db import models

from characters.rules import words
from characters.rules.gold_glory.awards import Awards
from contests.models.seats import Seat
from contests.models.tables import Table


class GoalState(StrEnum):
    # A child's wish, with no awards yet. Only they and the GM see it.
    PROPOSED = "proposed"
    OFFERED = "offered"
    TAKEN_UP = "taken-up"
    DONE = "done"
    GIVEN_UP = "given-up"
    DROPPED = "dropped"
    REPLACED = "replaced"


OPEN_STATES = (GoalState.PROPOSED, GoalState.OFFERED, GoalState.TAKEN_UP)


class Goal(models.Model):
    """A goal on the board of a Gold & Glory table.

    Its title and awards never change: the GM's edit makes a new goal in its place. So a tap always
    means the goal that was on the screen, and Undo has none of a child's words to keep.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="goals")
    # The child whose words the title is. The goal is erased with their hero.
    author = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="goals")
    title = models.CharField(max_length=words.SENTENCE_LIMIT)
    state = models.CharField(max_length=12)
    # Its `GoalTerms`.
    terms = models.JSONField(default=dict)

    class Meta:
        indexes = [models.Index(fields=["table", "state"])]

    def __str__(self) -> str:
        return self.title

    @property
    def awards(self) -> Awards:
        return msgspec.convert(self.terms.get("awards", {}), Awards)

    @property
    def owner_id(self) -> int | None:
        """The seat of the one hero whose goal it is, or None for the party's."""
        owner: int | None = self.terms.get("owner")
        return owner
