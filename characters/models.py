import hashlib
import threading
from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar

import msgspec
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils import timezone
from django.utils.translation import gettext as _

from characters import codes
from characters.drafts import basics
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


# Sheets are immutable, so requests can share one, along with its cached totals. The key is its
# game and its JSON.
_kept: dict[tuple[str, bytes], Sheet] = {}
_keeping = threading.Lock()
_MOST_KEPT = 512
_MOST_BYTES_KEPT = 16 * 1024 * 1024


def _keep(game: str, text: bytes, sheet: Sheet) -> Sheet:
    with _keeping:
        _kept[game, text] = sheet
        while len(_kept) > _MOST_KEPT or sum(len(key[1]) for key in _kept) > _MOST_BYTES_KEPT:
            del _kept[next(iter(_kept))]
    return sheet


def _parse(game: str, text: bytes) -> Sheet:
    kept = _kept.get((game, text))
    return kept or _keep(game, text, msgspec.json.decode(text, type=SHEETS[game]))


# By a digest of the values, so that each state of a hero is tried once and not at every roll.
_damage_found: dict[bytes, frozenset[str]] = {}
_MOST_REMEMBERED = 10_000


def _remember(digest: bytes, damage: frozenset[str]) -> frozenset[str]:
    if len(_damage_found) >= _MOST_REMEMBERED:
        _damage_found.clear()
    _damage_found[digest] = damage
    return damage


class DamagedHero(Refused):
    def __init__(self, hero: "Hero") -> None:
        message = _("We cannot open %s, because what was saved is damaged. It is nobody’s fault.")
        super().__init__(message % (hero.name or _("this hero")))
        self.hero = hero


def _decoded(text: Any) -> Any:
    """Gives text for whatever is not JSON, so that a damaged hero can still be fetched."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, TypeError, RecursionError, msgspec.DecodeError):
        return repr(text)


class _DecodedWhenRead(DeferredAttribute):
    def __get__(self, hero: Any, cls: Any = None) -> Any:
        value = super().__get__(hero, cls)
        if isinstance(value, msgspec.Raw):
            value = vars(hero)[self.field.attname] = _decoded(bytes(value))
        return value

    def __set__(self, hero: Any, value: Any) -> None:
        vars(hero)[self.field.attname] = value


class HeroJSONField(models.JSONField):
    """It may be set to JSON text, as a `msgspec.Raw`, which is decoded only if it is read.

    Play reads a hero's `sheet` and seldom their `data`, which is slow to decode when it is long.
    """

    descriptor_class = _DecodedWhenRead

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        return None if value is None else _decoded(value)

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
    def raw_data(self) -> object:
        """`data`, left as JSON text if nothing has read it yet. Either form can be encoded."""
        return vars(self).get("data") or self.data

    @property
    def sheet(self) -> Sheet:
        data = self.raw_data
        if self._parsed is None or self._parsed[0] is not data:
            try:
                self._parsed = (data, _parse(self.game, msgspec.json.encode(data)))
            except msgspec.DecodeError as error:
                raise DamagedHero(self) from error
        return self._parsed[1]

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        try:
            text = msgspec.json.encode(sheet)
            _keep(self.game, text, sheet)
        except TypeError:
            # It holds a `Text`, so it is not what parsing gives: that has only plain strings.
            text = msgspec.json.encode(sheet, enc_hook=english)
        self.data = msgspec.Raw(text)

    def advance(self, sheet: Sheet) -> None:
        """Takes a sheet that the rules have made from this hero's own. The caller saves it.

        The rules make only legal sheets, so an undamaged hero's new state is noted as undamaged.
        The next request then skips that check, which replays the whole ledger.
        """
        was_sound = not self.damage
        self.sheet, self.version = sheet, self.version + 1
        if was_sound:
            _remember(self._digest(), frozenset())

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
        found = _damage_found.get(digest := self._digest())
        return _remember(digest, self.find_damage()) if found is None else found

    def _digest(self) -> bytes:
        values = [self.game, self.raw_data, self.looks, self.draft, not self.version]
        return hashlib.sha1(msgspec.json.encode(values), usedforsecurity=False).digest()

    @property
    def can_be_mended(self) -> bool:
        return self.data is not None and "data" not in self.damage

    def require_undamaged(self) -> None:
        if self.damage:
            raise DamagedHero(self)

    @property
    def is_begun(self) -> bool:
        return bool(self.damage or self.data or basics(self.draft).touched)

    @property
    def edit_waits(self) -> bool:
        """Whether an edit has changed something, and has been neither kept nor dropped."""
        return bool(not self.damage and basics(self.draft).touched and self.data)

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
