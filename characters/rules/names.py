"""Names to spin for. They are made up, so that nobody is tempted to use a real one."""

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


def spin(chance: Random) -> str:
    return f"{chance.choice(FIRST)} {chance.choice(STARTS)}{chance.choice(ENDS)}"


def is_spun(name: str) -> bool:
    first, _, last = name.partition(" ")
    return first in FIRST and any(last == start + end for start in STARTS for end in ENDS)
