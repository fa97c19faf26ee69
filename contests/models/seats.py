from django.db import models

from characters import codes
from characters.models import Hero
from characters.rules import words
from contests.models.tables import Table


class SeatStatus(models.TextChoices):
    WAITING = "waiting"
    SEATED = "seated"
    TURNED_AWAY = "turned-away"
    REMOVED = "removed"
    LEFT = "left"


class Seat(models.Model):
    """A hero's place at a table. It outlasts the hero, so that the log stays whole."""

    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    owner = models.ForeignKey(Hero, models.SET_NULL, null=True, related_name="seats")
    status = models.CharField(max_length=12, choices=SeatStatus, default=SeatStatus.WAITING)
    # The name that the GM has accepted. The other children see no other.
    name = models.CharField(max_length=words.NAME_LIMIT, blank=True)
    # Typed words that the other children may not see: true while the GM has yet to look.
    held_words = models.JSONField(default=dict)
    # A finished draft of the hero, waiting for the GM's leave.
    proposal = models.JSONField(null=True)
    # Something that the child would like to try.
    idea = models.JSONField(null=True)
    # The roll that is open, or else the last one.
    roll = models.ForeignKey("Roll", models.SET_NULL, null=True, related_name="+")
    # The hero's version when they were removed, to tell whether the GM must look again.
    last_version = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "owner"], name="one_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def hero(self) -> Hero:
        assert self.owner
        return self.owner

    @property
    def refused_words(self) -> dict[str, bool]:
        """`held_words`, less those that the GM has yet to look at."""
        return {text: unread for text, unread in self.held_words.items() if not unread}

    @property
    def is_seated(self) -> bool:
        return self.status == SeatStatus.SEATED

    @property
    def is_waiting(self) -> bool:
        return self.status == SeatStatus.WAITING


class Knock(models.Model):
    """A child at the door with no hero. They say their `sign` aloud, so the GM knows who it is."""

    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    table = models.ForeignKey(Table, models.CASCADE, related_name="knocks")
    device = models.CharField(max_length=64)
    sign = models.CharField(max_length=30)
    answered = models.BooleanField(default=False)
    # The seat that the GM handed over. An answered knock without one was turned away.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.sign
