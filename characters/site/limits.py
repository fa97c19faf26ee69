"""How much of everything there may be. docs/limits.md gives the same numbers to hosts."""

from dataclasses import dataclass
from datetime import timedelta

from characters.rules.language import Text

HEROES_PER_DEVICE = 100
TAKE_BACK_DAYS = 30


@dataclass(frozen=True)
class Rate:
    """A rate limit. An IP address is allowed more than a device, as a club may share one."""

    name: str
    per_device: int
    per_address: int
    within: timedelta
    refusal: str


WRONG_CODES = Rate(
    "codes",
    per_device=10,
    per_address=300,
    within=timedelta(minutes=10),
    refusal=Text("That was a lot of wrong codes. Wait ten minutes, then try again."),
)
CREATIONS = Rate(
    "creations",
    per_device=60,
    per_address=600,
    within=timedelta(minutes=1),
    refusal=Text("That was a lot of new things at once. Wait a minute, then try again."),
)
