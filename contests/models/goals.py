from django.db import models

from characters.rules import words
from contests.models.seats import Seat
from contests.models.tables import Table


class Goal(models.Model):
    """A goal on the board of a Gold & Glory table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="goals")
    # The child whose words the title is. The goal is erased with their hero.
    author = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="goals")
    title = models.CharField(max_length=words.SENTENCE_LIMIT)
    state = models.CharField(max_length=12)
    terms = models.JSONField(default=dict)

    class Meta:
        indexes = [models.Index(fields=["table", "state"])]

    def __str__(self) -> str:
        return self.title
