from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from django.db import models
from django.utils import timezone

from characters import codes
from characters.models import Game
from characters.rules import words
from characters.rules.our_words import ours
from contests import limits


def new_invite() -> str:
    return codes.new_code(codes.INVITE_LENGTH)


def new_gm_code() -> str:
    return codes.new_code(codes.GM_LENGTH)


def new_screen_code() -> str:
    return codes.new_code(codes.SCREEN_LENGTH)


def invite_expiry() -> datetime:
    return timezone.now() + limits.INVITE_LASTS


@dataclass(frozen=True)
class Options:
    check_words: bool = True
    real_dice: bool = False
    losing_line: int = 30
    complications: bool = True
    fatigue: bool = True
    prices: dict[str, int] = field(default_factory=dict)
    # The game's `Balance`. It is empty at a table that still plays by the first release's numbers.
    balance: dict[str, Any] = field(default_factory=dict)
    everyone_gets_a_go: bool = True
    cheers_off: bool = False


class Interlude(models.TextChoices):
    """What every screen shows at either end of an evening, until play moves on."""

    LAST_TIME = "last-time"
    CELEBRATION = "celebration"


class Teller(models.TextChoices):
    """Who tells the story."""

    GM = ""
    # A GM whose device shows the storybook, and not the desk, to play beside a child.
    TOGETHER = "together"
    # Hearthroll itself. Such a table has no GM, and none of its codes opens it.
    NARRATOR = "narrator"


class Table(models.Model):
    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    game = models.CharField(max_length=10, choices=Game)
    name = models.CharField(max_length=words.PHRASE_LIMIT)
    teller = models.CharField(max_length=10, choices=Teller, blank=True, default="")
    # Every screen at the table is in this language, so that each push is rendered only once.
    language = models.CharField(max_length=16, default="en-gb")
    # Stored only so that the days that are shown begin at the GM's midnight.
    time_zone = models.CharField(max_length=64, default="UTC")

    invite = models.CharField(max_length=codes.INVITE_LENGTH, unique=True, default=new_invite)
    invite_until = models.DateTimeField(default=invite_expiry)
    gm_code = models.CharField(max_length=codes.GM_LENGTH, unique=True, default=new_gm_code)
    screen_code = models.CharField(
        max_length=codes.SCREEN_LENGTH, unique=True, default=new_screen_code
    )
    locked = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)

    chosen_options = models.JSONField(default=dict)
    # The GM's own Archetypes and Inheritances, and which of ours are left out.
    world = models.JSONField(default=dict)
    notes = models.TextField(blank=True)

    # The newest event's number.
    number = models.PositiveIntegerField(default=0)
    # The id of the roll that every screen shows.
    stage = models.BigIntegerField(null=True)
    # The `Picture` that every screen shows, once the GM has shown one.
    picture = models.JSONField(null=True)
    interlude = models.CharField(max_length=12, choices=Interlude, blank=True, default="")
    # The adventure's scene that has been started: an `adventures.records.Playing`.
    scene = models.JSONField(null=True)
    # The choice that the children are voting on: a `votes.records.Vote`.
    vote = models.JSONField(null=True)
    # The foes that the GM has typed in, newest first: `OwnFoe` records.
    own_foes = models.JSONField(default=list)
    # The game's `Clock`: time spent exploring, or what is left to ask at the end of a scene.
    clock = models.JSONField(default=dict)
    # Whether the GM has called a Feast, in Gold & Glory.
    feasting = models.BooleanField(default=False)
    # Players' changes in the present minute, for the rate limit.
    busy_minute = models.BigIntegerField(default=0)
    busy_count = models.PositiveIntegerField(default=0)

    opened_on = models.DateField(default=timezone.localdate)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        """A story with no GM is named after its adventure."""
        return ours(self.name, "story") if self.is_narrated else self.name

    @property
    def options(self) -> Options:
        return msgspec.convert(self.chosen_options, Options)

    @property
    def is_narrated(self) -> bool:
        return self.teller == Teller.NARRATOR

    @property
    def invite_last_day(self) -> date:
        return self.invite_until.astimezone(ZoneInfo(self.time_zone)).date()

    @property
    def invite_expired(self) -> bool:
        return self.invite_until < timezone.now()


class Keeper(models.Model):
    """A device that may open a table: as its GM, or else as its big screen or its storybook."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="keepers")
    device = models.CharField(max_length=64)
    is_gm = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["device", "table", "is_gm"], name="one_keeper")
        ]

    def __str__(self) -> str:
        return f"keeper of table {self.table_id}"
