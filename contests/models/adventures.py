import msgspec
from django.db import models
from django.utils import timezone

from characters import codes
from characters.models import Game
from contests.models.tables import Table
from contests.rules.adventures.shape import Adventure


class OwnAdventure(models.Model):
    """An adventure that someone has written, copied or loaded. Ours are files beside each game."""

    key = models.CharField(max_length=12, unique=True, default=codes.new_key)
    # The browser that it belongs to. It is blank once that device has been forgotten.
    device = models.CharField(max_length=64, blank=True, db_index=True)
    game = models.CharField(max_length=10, choices=Game)
    # A draft, as `rules.adventures.drafts` has them.
    data = models.JSONField()
    # Deleted scenes, newest first. Each has the `scene` and the `place` where it was.
    deleted_scenes = models.JSONField(default=list)
    opened_on = models.DateField(default=timezone.localdate)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.key

    @property
    def draft(self) -> Adventure:
        return msgspec.convert(self.data, Adventure)


class Playthrough(models.Model):
    """A table has loaded an adventure. Its own copy of each scene is a `Prepared` row."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="playthroughs")
    # Every GM of the table can reach this adventure too.
    source = models.ForeignKey(
        OwnAdventure, models.SET_NULL, null=True, related_name="playthroughs"
    )
    # The `Adventure`, less its scenes.
    cover = models.JSONField()
    # Whether it had reached an ending when it was put away.
    finished = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"playthrough at table {self.table_id}"
