from django.db import models
from django.utils import timezone

from contests.models.seats import Seat
from contests.models.tables import Table


class Undo(models.IntegerChoices):
    NEVER = 0
    # It follows from the step before it, like a blow from a roll, and is undone with that step.
    ALONG = 1
    STEP = 2
    UNDONE = 3
    # It made way for the next step, like keeping landed dice before a new call, and goes with that.
    AHEAD = 4


class Event(models.Model):
    """One change at a table. It holds none of a child's words: it points at their seat."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=20)
    # Who it is about. Who pressed the button is never stored.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="events")
    # The `LogEntry`, secrets included, if the event has a line in the log.
    line = models.JSONField(null=True)
    # What Undo needs: a list of `engine.play.Change`.
    changes = models.JSONField(default=list)
    undo = models.PositiveSmallIntegerField(choices=Undo, default=Undo.NEVER)
    # Which parts of the screens it touched.
    topics = models.JSONField(default=list)
    # A form's one-use token, so that sending it again does nothing.
    once = models.CharField(max_length=12, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_event_a_number"),
        ]
        indexes = [models.Index(fields=["once"], condition=~models.Q(once=""), name="event_once")]

    def __str__(self) -> str:
        return f"{self.number}: {self.kind}"
