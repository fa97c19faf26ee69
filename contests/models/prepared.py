from django.db import models

from characters.rules import words
from contests.models.seats import Quote
from contests.models.tables import Table


class Prepared(models.Model):
    """Something that the GM has made ready: the answers to one dialog, to be sent in a tap."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="prepared")
    title = models.CharField(max_length=words.SENTENCE_LIMIT)
    # Takes the title's place, when that is a child's words.
    quote = models.ForeignKey(Quote, models.SET_NULL, null=True, related_name="+")
    dialog = models.CharField(max_length=20, blank=True)
    answers = models.JSONField(default=dict)
    # For a scene of an adventure, the whole of it. `adventures.records.scene_of` reads this.
    script = models.JSONField(default=dict)
    used = models.BooleanField(default=False)
    # The scene in view is the first that is not finished. Usually it is the only one.
    finished = models.BooleanField(default=False)
    # What the party has found in this scene.
    found = models.JSONField(default=list)
    # Undo may still need the row, so one that has been played is emptied instead of deleted.
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title


def on_shelf(table: Table) -> models.QuerySet[Prepared]:
    return table.prepared.filter(removed=False).order_by("pk")
