"""Random hero names. They are made up, so that nobody is tempted to use a real one."""

from collections.abc import Collection
from random import Random

# fmt: off
FIRST = (
    "Acorn", "Bramble", "Cinder", "Dapple", "Ember", "Fennel", "Glimmer", "Juniper", "Kestrel",
    "Lark", "Maple", "Nettle", "Otter", "Pebble", "Quill", "Ripple", "Sorrel", "Thistle", "Tansy",
    "Wren", "Zephyr", "Moss", "Flint", "Comet", "Clover", "Badger", "Puck", "Storm", "Pip", "Frost",
)
STARTS = (
    "Bright", "Swift", "Moon", "Star", "Oak", "Fire", "Snow", "Sun", "Wild", "Gold", "Sky", "Stone",
)
ENDS = ("foot", "song", "leaf", "wing", "brook", "heart", "cloak", "spark", "hill", "paw")
# fmt: on


def spin(chance: Random, taken: Collection[str] = ()) -> str:
    """`taken` is first names to avoid, for as long as there are others."""
    free = [first for first in FIRST if first not in taken] or FIRST
    return f"{chance.choice(free)} {chance.choice(STARTS)}{chance.choice(ENDS)}"


def first_names_in(names: Collection[str]) -> list[str]:
    """Those of ours that these names begin with. The answer holds nobody's own words."""
    firsts = {name.partition(" ")[0].casefold() for name in names}
    return [first for first in FIRST if first.casefold() in firsts]


def is_spun(name: str) -> bool:
    first, _, last = name.partition(" ")
    return first in FIRST and any(last == start + end for start in STARTS for end in ENDS)
