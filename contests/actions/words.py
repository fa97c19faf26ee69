"""Words that a seated child types wait for the GM before the other children see them."""

from collections.abc import Callable, Iterable, Iterator

from django.utils.translation import gettext as _

from characters.actions import keeping
from characters.rules import names
from characters.rules.refusal import require
from contests import limits, topics
from contests.models import Seat
from contests.play import Play, still


def hold(play: Play, seat: Seat, typed: Iterable[str], is_ours: Callable[[str], bool]) -> None:
    if play.by_gm or not play.scene.options.check_words:
        return
    fresh = {text: True for text in typed if not is_ours(text) and text not in seat.held_words}
    if fresh:
        require(
            sum(seat.held_words.values()) < limits.HELD_WORDS_PER_SEAT,
            _("Your GM has a lot of your words to read. Tap an idea for now."),
        )
        play.store(seat, held_words=seat.held_words | fresh)
        play.touch(topics.DOOR)


def drop_gone(play: Play, seat: Seat) -> None:
    """Words that have left the sheet need no check. Refused ones stay refused."""
    if any(seat.held_words.values()):
        here = set(_texts(seat.hero.data))
        held = {
            text: unread for text, unread in seat.held_words.items() if text in here or not unread
        }
        play.store(seat, held_words=held)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def judge(play: Play, seat: Seat, text: str, accepted: bool) -> None:
    """Refused words stay on the child's own sheet, and stay hidden from the others."""
    still(seat.held_words.get(text))
    others = {each: unread for each, unread in seat.held_words.items() if each != text}
    play.store(seat, held_words=others if accepted else others | {text: False})
    play.touch(topics.LOG)
    play.announce("words")


def rename(play: Play, seat: Seat, name: str) -> None:
    keeping.set_name(seat.hero, name)
    if play.by_gm or not play.scene.options.check_words or names.is_spun(name):
        play.store(seat, name=name)
    play.touch(topics.LOG)
    play.announce("rename")


def judge_name(play: Play, seat: Seat, name: str, accepted: bool) -> None:
    """`name` is the one that the GM read, in case the child has typed another since."""
    still(seat.is_seated and seat.hero.name == name != seat.name)
    rename(play, seat, name if accepted else seat.name)
