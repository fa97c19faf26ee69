from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Segment:
    """One band's share of a bar that is 100 wide."""

    key: str
    label: str
    chance: float
    start: str
    width: str


def bar(shares: Iterable[tuple[str, str, float]]) -> list[Segment]:
    segments, start = [], 0.0
    for key, label, chance in shares:
        if chance:
            segments.append(Segment(key, label, chance, f"{start:.1%}", f"{chance:.1%}"))
        start += chance
    return segments
