from functools import lru_cache
from typing import Any

import msgspec
from django.db import models
from django.utils import timezone

from characters import codes
from characters.portraits import Portrait
from characters.rules import words
from characters.rules.distant.hero import Hero as DistantSheet
from characters.rules.gold_glory.hero import Hero as GoldSheet

Sheet = DistantSheet | GoldSheet


class Game(models.TextChoices):
    DISTANT = "distant", "A Distant Inheritance"
    GOLD = "gold", "Gold & Glory"


SHEETS: dict[str, type[Sheet]] = {Game.DISTANT: DistantSheet, Game.GOLD: GoldSheet}


def plain(value: object) -> Any:
    """A value of the rules, exactly as a JSON column gives it back."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _parse(game: str, text: bytes) -> Sheet:
    return msgspec.json.decode(text, type=SHEETS[game])


# A sheet never changes, so the taps of one turn share it, and all that it has worked out.
_parse_once = lru_cache(maxsize=512)(_parse)
_LONGEST_KEPT = 32 * 1024


class Hero(models.Model):
    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    # The same in every copy that is loaded from this hero's file.
    origin = models.CharField(max_length=12, default=codes.new_key)
    game = models.CharField(max_length=10, choices=Game)
    name = models.CharField(max_length=words.NAME_LIMIT, blank=True)
    looks = models.JSONField(default=dict)
    # Always a legal hero of the game, or null before the first one is finished.
    data = models.JSONField(null=True)
    # The builder's answers so far. They reach `data` only when they make a legal hero.
    draft = models.JSONField(null=True)
    # Counts changes to `data`, so that a second tap on an old page is known as one.
    version = models.PositiveIntegerField(default=0)
    card = models.CharField(max_length=codes.CARD_LENGTH, unique=True, default=codes.new_card)
    # Set while the hero waits or sits at a table. Only that table may change the hero then.
    seat_key = models.CharField(max_length=12, blank=True)
    adds_up = models.BooleanField(default=False)
    opened_on = models.DateField(default=timezone.localdate)
    deleted_at = models.DateTimeField(null=True)

    _parsed: tuple[object, Sheet] | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def sheet(self) -> Sheet:
        if self._parsed is None or self._parsed[0] is not self.data:
            text = msgspec.json.encode(self.data)
            parse = _parse if len(text) > _LONGEST_KEPT else _parse_once
            self._parsed = (self.data, parse(self.game, text))
        return self._parsed[1]

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        self.data = plain(sheet)
        self._parsed = (self.data, sheet)

    @property
    def distant(self) -> DistantSheet:
        assert isinstance(self.sheet, DistantSheet)
        return self.sheet

    @property
    def gold(self) -> GoldSheet:
        assert isinstance(self.sheet, GoldSheet)
        return self.sheet

    @property
    def is_begun(self) -> bool:
        return bool(self.data or (self.draft or {}).get("touched"))

    @property
    def portrait(self) -> Portrait:
        return msgspec.convert(self.looks, Portrait)


class Holding(models.Model):
    """A device that may open a hero."""

    hero = models.ForeignKey(Hero, models.CASCADE, related_name="holdings")
    device = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "hero"], name="one_holding")]

    def __str__(self) -> str:
        return f"holding of hero {self.hero_id}"


class Tally(models.Model):
    """How often someone did a limited thing lately. Stored, so that every process agrees."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"
