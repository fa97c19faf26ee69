"""Two heroes may have one name. The table numbers the second, and the hero keeps their own."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from characters.rules import words
from contests.engine.play import Play
from contests.engine.tabletop import Tabletop
from contests.models import Seat
from contests.seats import kind_words


def is_among(name: str, names: Iterable[str]) -> bool:
    return _essence(name) in map(_essence, names)


def _essence(name: str) -> str:
    """Capitals, spaces, punctuation and unseen signs do not tell two heroes apart."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(_tells_apart, folded))


def _tells_apart(sign: str) -> bool:
    kind = unicodedata.category(sign)[0]
    if kind == "M":
        return "VARIATION SELECTOR" not in unicodedata.name(sign, "")
    return kind != "P" and words.is_visible(sign)


def name_at(tabletop: Tabletop, seat: Seat, name: str) -> str:
    """What the table would call this seat's hero: `name`, or "Pip 2" if a friend has that."""
    taken = [other.name for other in (*tabletop.seated, *tabletop.damaged) if other.pk != seat.pk]
    if not is_among(name, taken):
        return name
    numbered = (name[: words.NAME_LIMIT - len(f" {n}")].rstrip() + f" {n}" for n in count(2))
    return next(each for each in numbered if not is_among(each, taken))


def is_taken(tabletop: Tabletop, seat: Seat, name: str) -> bool:
    return name_at(tabletop, seat, name) != name


def accept_name(play: Play, seat: Seat) -> None:
    """From now on the table knows the hero by the name that they have."""
    name = name_at(play.tabletop, seat, seat.hero.name)
    is_numbered = name != seat.hero.name
    if is_numbered and name != seat.name:
        kind_words.tell(play, seat, kind_words.KindWord.NAMESAKE)
    play.store(seat, name=name, plain_name=seat.hero.name if is_numbered else "")
