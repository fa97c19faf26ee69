from dataclasses import dataclass
from random import Random

from characters.portraits.parts import PARTS, Option, Part
from characters.rules.language import Text, _, within_a_sentence
from characters.rules.refusal import Refused, require

UNKNOWN_CODE = Text("We do not know that picture.")

# With equal weights, nearly every random portrait would have a beard and an extra.
SURPRISE_WEIGHTS = {
    "hat": {"none": 5},
    "beard": {"none": 30},
    "ears": {"round": 5},
    "extra": {"none": 6, "freckles": 3, "rosy": 3},
}


@dataclass(frozen=True)
class Portrait:
    face: str = "happy"
    skin: str = "honey"
    hair: str = "tousled"
    hair_colour: str = "dark_brown"
    hat: str = "none"
    beard: str = "none"
    ears: str = "round"
    extra: str = "none"
    backdrop: str = "sky"

    @property
    def code(self) -> str:
        """One lower-case mark for each part."""
        return "".join(self.option(part).mark for part in PARTS)

    def option(self, part: Part) -> Option:
        for option in part.options:
            if option.key == getattr(self, part.key):
                return option
        raise Refused(
            _(
                "We cannot draw that %(part)s. Pick one from the list.",
                part=within_a_sentence(part.label),
            )
        )


def check(portrait: Portrait) -> None:
    for part in PARTS:
        portrait.option(part)


def from_code(code: str) -> Portrait:
    require(len(code) == len(PARTS), UNKNOWN_CODE)
    marks = zip(PARTS, code, strict=True)
    return Portrait(**{part.key: _marked(part, mark) for part, mark in marks})


def surprise(chance: Random) -> Portrait:
    return Portrait(**{part.key: _any_of(part, chance) for part in PARTS})


def _marked(part: Part, mark: str) -> str:
    for option in part.options:
        if option.mark == mark:
            return option.key
    raise Refused(UNKNOWN_CODE)


def _any_of(part: Part, chance: Random) -> str:
    keys = [option.key for option in part.options]
    weights = SURPRISE_WEIGHTS.get(part.key, {})
    return chance.choices(keys, [weights.get(key, 1) for key in keys])[0]
