from django.db import models

from contests.models.tables import Table


class Encounter(models.Model):
    """An obstacle or a fight of Gold & Glory. The table's clock names the one on show."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="encounters")
    kind = models.CharField(max_length=10)
    # Its `Progress`.
    state = models.JSONField()

    def __str__(self) -> str:
        return self.kind

    @property
    def is_open_fight(self) -> bool:
        fight = self.state["fight"]
        return bool(fight) and fight["ending"] is None
