from typing import Any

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
    # The hero's accepted name, when `name` adds a number to tell them from a namesake.
    plain_name = models.CharField(max_length=words.NAME_LIMIT, blank=True, default="")
    # Typed words that the others may not see. Each is true until the GM looks, false if refused.
    held_words = models.JSONField(default=dict)
    # An edit of the hero that waits for the GM: a `seats.records.Proposal`.
    proposal = models.JSONField(null=True)
    # Something that the child would like to try: a `seats.records.Idea`.
    idea = models.JSONField(null=True)
    # The roll that is open, or else the last one.
    roll = models.ForeignKey("Roll", models.SET_NULL, null=True, related_name="+")
    # The hero's version when they were removed, to tell whether the GM must look again.
    last_version = models.PositiveIntegerField(default=0)
    # Whether the GM has stopped this hero's devices from asking at the door.
    barred = models.BooleanField(default=False)
    # Each `seats.kind_words.KindWord` that the child has yet to read, with its event's number.
    kind_words = models.JSONField(default=dict)
    # The number of the oldest gift that the child has yet to unwrap.
    first_wrapped = models.PositiveIntegerField(null=True)
    # The child is not here today. The hero keeps the seat, and play passes them over.
    absent = models.BooleanField(default=False)
    # The child's latest vote, as "QUESTION ANSWER".
    ballot = models.CharField(max_length=60, blank=True, default="")
    # The id of a roll from before the present picture, whose result is on show no more.
    past_roll = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "owner"], name="one_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def hero(self) -> Hero:
        assert self.owner
        return self.owner

    @property
    def accepted_name(self) -> str:
        """The hero's own name differs from this only while a new one waits for the GM."""
        return self.plain_name or self.name

    @property
    def own_name(self) -> str:
        """What the hero's own screen calls them: "Pip 2" too, or a new name that waits."""
        return self.name if self.hero.name == self.accepted_name else self.hero.name

    @property
    def refused_words(self) -> dict[str, bool]:
        """`held_words`, less those that the GM has yet to look at."""
        return {text: unread for text, unread in self.held_words.items() if not unread}

    @property
    def waiting_idea(self) -> dict[str, Any] | None:
        return None if not self.idea or self.idea.get("is_answered") else dict(self.idea)

    @property
    def is_seated(self) -> bool:
        return self.status == SeatStatus.SEATED and not self.is_damaged

    @property
    def is_here(self) -> bool:
        return self.is_seated and not self.absent

    @property
    def is_waiting(self) -> bool:
        return self.status == SeatStatus.WAITING and not self.is_damaged

    @property
    def is_damaged(self) -> bool:
        """Such a hero is neither seated nor waiting, so play passes them over as if they had left.

        They keep their place until they are mended or removed.
        """
        has_place = self.status in (SeatStatus.SEATED, SeatStatus.WAITING)
        return has_place and bool(self.owner and self.owner.damage)


class Knock(models.Model):
    """A child at the door with no hero. They say their `sign` aloud, so the GM knows who it is."""

    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    table = models.ForeignKey(Table, models.CASCADE, related_name="knocks")
    device = models.CharField(max_length=64)
    sign = models.CharField(max_length=30)
    answered = models.BooleanField(default=False)
    # The seat that the GM handed over. Without this or an invite, the answer was no.
    # A knock that has a seat and no answer had that hand-over taken back.
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    # A child whose invite no longer works may ask for a new one instead of a hero.
    wants_invite = models.BooleanField(default=False)
    # The invite that the GM gave them.
    invite = models.CharField(max_length=codes.INVITE_LENGTH, blank=True, default="")
    # These two are set for as long as the hand-over can be taken back.
    handed_at = models.DateTimeField(null=True)
    # The hero's card and devices until then: a `lobby.records.Ownership`.
    before = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.sign


class Quote(models.Model):
    """A child's words that the GM has used as a title.

    Rolls, contests and the log refer to this row, so the words go when the hero is erased.
    """

    author = models.ForeignKey(Seat, models.CASCADE, related_name="quotes")
    words = models.CharField(max_length=words.SENTENCE_LIMIT)

    def __str__(self) -> str:
        return self.words
