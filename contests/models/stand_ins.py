from django.db import models

from characters.models import Hero, Sheet
from contests.models.seats import Seat


class Prizes(models.TextChoices):
    """What came of a story's prizes, once it has ended."""

    KEPT = "kept"
    HAD_ALREADY = "had-already"
    JUST_FOR_FUN = "just-for-fun"


class StandIn(models.Model):
    """A story with no GM is played by a copy of each hero, which no device holds.

    So the hero stays free to go anywhere, and takes nothing from the story but its prizes.
    """

    # Its owner is the copy.
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="stand_in")
    hero = models.ForeignKey(Hero, models.CASCADE, related_name="stand_ins")
    # The copy's sheet as the story began.
    first_data = models.JSONField()
    prizes = models.CharField(max_length=12, choices=Prizes, blank=True, default="")

    def __str__(self) -> str:
        return f"stand-in for hero {self.hero_id}"

    @property
    def first_sheet(self) -> Sheet:
        return Hero(game=self.hero.game, data=self.first_data).sheet
