"""Random hero names. They are made up, so that nobody is tempted to use a real one."""

from collections.abc import Collection
from random import Random

from characters.rules.language import N_, _

# Translators: Not a translation. Make up about 30 first names from nature, of 10 letters at most,
# that suit any child and are nobody's real name. Put spaces between them.
_FIRST = N_(
    "Acorn Bramble Cinder Dapple Ember Fennel Glimmer Juniper Kestrel Lark Maple Nettle Otter "
    "Pebble Quill Ripple Sorrel Thistle Tansy Wren Zephyr Moss Flint Comet Clover Badger Puck "
    "Storm Pip Frost"
)
# Translators: Not a translation. Any of these joins any ending of the next message, to make a
# last name with no gender, as in "Moonleaf". Up to 6 letters each will fit a phone.
_STARTS = N_("Bright Swift Moon Star Oak Fire Snow Sun Wild Gold Sky Stone")
# Translators: Not a translation. The endings of last names, of up to 6 letters each.
_ENDS = N_("foot song leaf wing brook heart cloak spark hill paw")

_ENGLISH = FIRST, STARTS, ENDS = [tuple(each.split()) for each in (_FIRST, _STARTS, _ENDS)]


def _parts() -> list[tuple[str, ...]]:
    """The same three lists in the reader's language."""
    return [tuple(_(each).split()) for each in (_FIRST, _STARTS, _ENDS)]


def spin(chance: Random, taken: Collection[str] = ()) -> str:
    """`taken` is first names to avoid, for as long as there are others."""
    firsts, starts, ends = _parts()
    free = [first for first in firsts if first not in taken] or firsts
    return f"{chance.choice(free)} {chance.choice(starts)}{chance.choice(ends)}"


def first_names_in(names: Collection[str]) -> list[str]:
    """Those of ours that these names begin with. The answer holds nobody's own words."""
    used = {name.partition(" ")[0].casefold() for name in names}
    return [first for first in dict.fromkeys(FIRST + _parts()[0]) if first.casefold() in used]


def is_spun(name: str) -> bool:
    """In English, or in the reader's language."""
    first, _space, last = name.partition(" ")
    return any(
        first in firsts and any(last == start + end for start in starts for end in ends)
        for firsts, starts, ends in (_ENGLISH, _parts())
    )
