from django.db import models

from characters.rules import words
from contests.models.seats import Quote, Seat
from contests.models.tables import Table


class Contest(models.Model):
    """An extended contest of A Distant Inheritance."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="contests")
    title = models.CharField(max_length=words.SENTENCE_LIMIT, blank=True)
    # Takes the title's place, when that is a child's words.
    quote = models.ForeignKey(Quote, models.SET_NULL, null=True, related_name="+")
    # The `Terms` that every exchange is called with.
    terms = models.JSONField()
    # The number, the shift and any ending.
    state = models.JSONField()
    # Seat ids. The first is the hero whose turn it is.
    order = models.JSONField()
    # An ended contest stays on show until the GM clears it or calls something new.
    shown = models.BooleanField(default=True)

    class Meta:
        indexes = [models.Index(fields=["table", "shown"])]

    def __str__(self) -> str:
        return self.title

    @property
    def is_over(self) -> bool:
        return self.state["ending"] is not None


class RollState(models.TextChoices):
    CALLED = "called"
    THROWN = "thrown"
    REVEALED = "revealed"
    SETTLED = "settled"
    CANCELLED = "cancelled"


class Roll(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="rolls")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="rolls")
    contest = models.ForeignKey(Contest, models.CASCADE, null=True, related_name="rolls")
    state = models.CharField(max_length=10, choices=RollState, default=RollState.CALLED)
    title = models.CharField(max_length=words.SENTENCE_LIMIT, blank=True)
    # Takes the title's place, when that is a child's words.
    quote = models.ForeignKey(Quote, models.SET_NULL, null=True, related_name="+")
    # What the GM called for: the game's `Terms`.
    terms = models.JSONField()
    # What the player chose before the throw: `rolls.records.Picks`.
    picks = models.JSONField(default=dict)
    # The keys of bonuses that the GM has ruled out.
    struck = models.JSONField(default=list)
    faces = models.JSONField(default=list)
    real_dice = models.BooleanField(default=False)
    # The game's `Result`, secrets included, or empty before the throw.
    result = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.state} roll {self.faces}"

    @property
    def is_open(self) -> bool:
        return self.state not in (RollState.SETTLED, RollState.CANCELLED)

    @property
    def is_shown(self) -> bool:
        return self.state in (RollState.REVEALED, RollState.SETTLED)
