"""Whatever is not on the sheet moves the target."""

from dataclasses import dataclass

from characters.rules.distant.traits import Trait
from characters.rules.language import _
from characters.rules.refusal import require

EXTRA_THING = +5
CLEVER_PLAN = -5
ARMOUR = {Trait.WARCRAFT: -5, Trait.ATHLETICS: +5, Trait.BURGLARY: +5}

EXTRA_THINGS = range(6)
FREE_MODIFIERS = range(-30, 31)


@dataclass(frozen=True)
class Modifiers:
    """Two things at once is one extra thing. `gm` and `secret` are added to the target."""

    extra_things: int = 0
    armour: bool = False
    clever_plan: bool = False
    gm: int = 0
    secret: int = 0


NO_MODIFIERS = Modifiers()


def check_modifiers(modifiers: Modifiers) -> None:
    require(
        modifiers.extra_things in EXTRA_THINGS,
        _("A hero can try 0 to %(most)s extra things at once.", most=EXTRA_THINGS[-1]),
    )
    require(
        modifiers.gm in FREE_MODIFIERS and modifiers.secret in FREE_MODIFIERS,
        _(
            "A modifier is a whole number from %(least)s to %(most)s.",
            least=FREE_MODIFIERS[0],
            most=FREE_MODIFIERS[-1],
        ),
    )
