"""What a hero file holds. Nothing here opens a hero: no key, card or device."""

from dataclasses import dataclass

from characters.models import Game, Sheet
from characters.portraits import Portrait
from characters.rules.gold_glory.ledger import Line
from characters.rules.gold_glory.numbers import MOST_LINES

FORMAT = "hearthroll-hero"
VERSION = 1

# Under the server's limit on a request, so that the form around a file always fits too.
MOST_BYTES = 2_000_000
MOST_DEPTH = 12
MOST_IN_A_LIST = MOST_LINES
MOST_LETTERS = 1000
MOST_DIGITS = 9

# A ledger may be long, so its lines leave out what is nought or empty. Every other part is needed.
BRIEF = (Line,)


@dataclass(frozen=True)
class HeroFile:
    game: Game
    origin: str
    name: str
    portrait: Portrait
    sheet: Sheet
