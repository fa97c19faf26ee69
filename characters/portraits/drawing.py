import re
from functools import lru_cache

from dicebear import Avatar

from characters.portraits.adventurer import style
from characters.portraits.parts import BACKDROP, HAIR_COLOUR, SKIN
from characters.portraits.portrait import Portrait, check


@lru_cache(maxsize=1024)
def svg(portrait: Portrait, outline: bool = False) -> str:
    check(portrait)
    colours = {"skinColor": SKIN, "hairColor": HAIR_COLOUR, "backgroundColor": BACKDROP}
    options = {
        name: "#ffffff" if outline else portrait.option(part).swatch
        for name, part in colours.items()
    }
    avatar = Avatar(style(), {"seed": portrait.code, "mouthVariant": "variant01", **options})
    return re.sub("<metadata.*</metadata>", "", str(avatar))


def warm_up() -> None:
    style()
