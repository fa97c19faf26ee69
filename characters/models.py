from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, ClassVar

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from characters import codes
from characters.portraits import Body, Portrait
from characters.rules import words
from characters.rules.distant.hero import Hero as DistantSheet
from characters.rules.gold_glory.hero import Hero as GoldSheet
from characters.rules.language import english
from characters.rules.refusal import Refused

Sheet = DistantSheet | GoldSheet


class Game(models.TextChoices):
    DISTANT = "distant", "A Distant Inheritance"
    GOLD = "gold", "Gold & Glory"


SHEETS: dict[str, type[Sheet]] = {Game.DISTANT: DistantSheet, Game.GOLD: GoldSheet}


def plain(value: object) -> Any:
    """Converts a dataclass or other value to exactly what a JSON column would give back."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=english))


def _parse(game: str, text: bytes) -> Sheet:
    return msgspec.json.decode(text, type=SHEETS[game])


# Sheets are immutable, so requests can share a parsed one, along with its cached totals.
_parse_once = lru_cache(maxsize=512)(_parse)
_LONGEST_KEPT = 32 * 1024


class DamagedHero(Refused):
    def __init__(self, hero: "Hero") -> None:
        message = _("We cannot open %s, because what was saved is damaged. It is nobody’s fault.")
        super().__init__(message % (hero.name or _("this hero")))
        self.hero = hero


class HeroJSONField(models.JSONField):
    """Gives text for whatever is not JSON, so that a damaged hero can still be fetched."""

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        try:
            return super().from_db_value(value, expression, connection)
        except (ValueError, TypeError, RecursionError):
            return repr(value)

    def deconstruct(self) -> Any:
        """The column is an ordinary one, and so needs no migration."""
        name, _path, args, options = super().deconstruct()
        return name, "django.db.models.JSONField", args, options


class Hero(models.Model):
    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    # Every copy that is loaded from this hero's file has the same origin.
    origin = models.CharField(max_length=12, default=codes.new_key)
    game = models.CharField(max_length=10, choices=Game)
    name = models.CharField(max_length=words.NAME_LIMIT, blank=True)
    # The keys of the head's parts, and of those parts of the body that the child has picked.
    looks = HeroJSONField(default=dict)
    # Always a legal hero of the game, or null before the first one is finished.
    data = HeroJSONField(null=True)
    # The builder's answers so far. They reach `data` only when they make a legal hero.
    draft = HeroJSONField(null=True)
    # This counts changes to `data`, so that a form sent from an outdated page can be refused.
    version = models.PositiveIntegerField(default=0)
    card = models.CharField(max_length=codes.CARD_LENGTH, unique=True, default=codes.new_card)
    # Set while the hero waits or sits at a table. Only that table may change the hero then.
    seat_key = models.CharField(max_length=12, blank=True)
    adds_up = models.BooleanField(default=False)
    opened_on = models.DateField(default=timezone.localdate)
    deleted_at = models.DateTimeField(null=True)

    _parsed: tuple[object, Sheet] | None = None
    # characters/apps.py sets this, because it needs the games, which come after the models.
    find_damage: ClassVar[Callable[["Hero"], frozenset[str]]]

    def __str__(self) -> str:
        return self.name

    @property
    def sheet(self) -> Sheet:
        if self._parsed is None or self._parsed[0] is not self.data:
            text = msgspec.json.encode(self.data)
            parse = _parse if len(text) > _LONGEST_KEPT else _parse_once
            try:
                self._parsed = (self.data, parse(self.game, text))
            except msgspec.ValidationError as error:
                raise DamagedHero(self) from error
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

    @cached_property
    def damage(self) -> frozenset[str]:
        """Those of `data`, `looks` and `draft` that could not be used when first asked.

        A damaged hero can be listed and deleted, but is not opened, played or written over.
        """
        return self.find_damage()

    @property
    def can_be_mended(self) -> bool:
        return self.data is not None and "data" not in self.damage

    def require_undamaged(self) -> None:
        if self.damage:
            raise DamagedHero(self)

    @property
    def is_begun(self) -> bool:
        return bool(self.damage or self.data or (self.draft or {}).get("touched"))

    @property
    def edit_waits(self) -> bool:
        """Whether an edit has changed something, and has been neither kept nor dropped."""
        return bool(not self.damage and self.data and (self.draft or {}).get("touched"))

    @property
    def portrait(self) -> Portrait:
        return Portrait() if "looks" in self.damage else msgspec.convert(self.looks, Portrait)

    @property
    def body(self) -> Body:
        return Body() if "looks" in self.damage else msgspec.convert(self.looks, Body)


class Holding(models.Model):
    """A device that may open a hero."""

    hero = models.ForeignKey(Hero, models.CASCADE, related_name="holdings")
    device = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["device", "hero"], name="one_holding")]

    def __str__(self) -> str:
        return f"holding of hero {self.hero_id}"


class Tally(models.Model):
    """A rate limit's counter. It is in the database so that every process shares it."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"
