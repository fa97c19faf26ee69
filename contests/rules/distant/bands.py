"""The margin is the sum minus the target. It falls in one of eight bands."""

from enum import StrEnum

from characters.rules.language import Text


class Band(StrEnum):
    """From best to worst."""

    AMAZING_SUCCESS = "amazing-success"
    GREAT_SUCCESS = "great-success"
    SUCCESS = "success"
    NARROW_SUCCESS = "narrow-success"
    NARROW_MISS = "narrow-miss"
    MISS = "miss"
    BIG_MISS = "big-miss"
    HUGE_MISS = "huge-miss"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def margins(self) -> tuple[int | None, int | None]:
        """The lowest and the highest margin. None is an open end."""
        return _MARGINS[self]

    @property
    def success(self) -> bool:
        lowest, _ = self.margins
        return lowest is not None and lowest >= 0


_LABELS = {
    Band.AMAZING_SUCCESS: Text("Amazing success"),
    Band.GREAT_SUCCESS: Text("Great success"),
    Band.SUCCESS: Text("Success"),
    Band.NARROW_SUCCESS: Text("Narrow success"),
    Band.NARROW_MISS: Text("Narrow miss"),
    Band.MISS: Text("Miss"),
    Band.BIG_MISS: Text("Big miss"),
    Band.HUGE_MISS: Text("Huge miss"),
}
_MARGINS: dict[Band, tuple[int | None, int | None]] = {
    Band.AMAZING_SUCCESS: (15, None),
    Band.GREAT_SUCCESS: (10, 14),
    Band.SUCCESS: (5, 9),
    Band.NARROW_SUCCESS: (0, 4),
    Band.NARROW_MISS: (-4, -1),
    Band.MISS: (-9, -5),
    Band.BIG_MISS: (-14, -10),
    Band.HUGE_MISS: (None, -15),
}


def band_for(margin: int) -> Band:
    for band, (lowest, _) in _MARGINS.items():
        if lowest is not None and margin >= lowest:
            return band
    return Band.HUGE_MISS
