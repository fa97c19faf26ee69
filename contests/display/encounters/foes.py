from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.templatetags.static import static

from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.foes import Foe, foe_labels


@dataclass(frozen=True)
class Fighter:
    place: int
    label: str
    picture: str
    foe: Foe
    left: int


def picture(foe: Foe) -> str:
    return static(f"art/foes/{foe.key or 'mystery'}.svg")


def bands(foes: Sequence[Foe]) -> list[tuple[Foe, str, int]]:
    """Each kind of foe, with its picture and how many there are."""
    return [(foe, picture(foe), count) for foe, count in Counter(foes).items()]


def fighters(fight: Fight) -> list[Fighter]:
    each = zip(foe_labels(fight.foes), fight.foes, fight.endurance, strict=True)
    return [
        Fighter(place, label, picture(foe), foe, left)
        for place, (label, foe, left) in enumerate(each)
    ]
