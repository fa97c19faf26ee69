"""Words that a seated child types wait for the GM before the other children see them."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from characters.heroes import actions as hero_actions
from characters.rules import names
from characters.rules.refusal import require
from characters.site.games import game_of
from contests import limits
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.models import Seat
from contests.seats import kind_words, namesakes
from contests.seats.kind_words import KindWord


def hold(play: Play, seat: Seat, typed: Iterable[str]) -> None:
    """Words that the GM typed, or that we suggested, need no check."""
    if play.by_gm or not play.tabletop.options.check_words:
        return
    is_ours = game_of(play.table.game).is_suggested
    fresh = {text: True for text in typed if not is_ours(text) and text not in seat.held_words}
    if fresh:
        require(
            sum(seat.held_words.values()) < limits.HELD_WORDS_PER_SEAT,
            _("Your GM has a lot of your words to read. Tap an idea for now."),
        )
        play.store(seat, held_words=seat.held_words | fresh)
        play.touch(topics.DOOR)


def drop_gone(play: Play, seat: Seat) -> None:
    """Stops holding words that are no longer on the sheet. Refused ones stay refused."""
    if any(seat.held_words.values()):
        here = set(texts_in(seat.hero.data))
        held = {text: unread for text, unread in seat.held_words.items() if text in here}
        play.store(seat, held_words=held | seat.refused_words)


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def judge(play: Play, seat: Seat, text: str, accepted: bool) -> None:
    """Refused words stay on the child's own sheet, and stay hidden from the others."""
    require_current(seat.held_words.get(text))
    others = {each: unread for each, unread in seat.held_words.items() if each != text}
    play.store(seat, held_words=others if accepted else others | {text: False})
    if not accepted:
        kind_words.tell(play, seat, KindWord.WORDS)
    play.touch(topics.LOG)
    play.announce("words")


def rename(play: Play, seat: Seat, name: str) -> None:
    hero_actions.set_name(seat.hero, name)
    if play.by_gm or needs_no_check(play, seat):
        namesakes.accept_name(play, seat)
    play.touch(topics.LOG)
    play.announce("rename")


def needs_no_check(play: Play, seat: Seat) -> bool:
    """A friend's name always waits for the GM, because it could be used to pass for them."""
    name = seat.hero.name
    is_trusted = not play.tabletop.options.check_words or names.is_spun(name)
    return is_trusted and not namesakes.is_taken(play.tabletop, seat, name)


def judge_name(play: Play, seat: Seat, name: str, accepted: bool) -> None:
    """`name` is the one that the GM read, in case the child has typed another since."""
    require_current(seat.is_seated and seat.hero.name == name != seat.accepted_name)
    if not accepted:
        kind_words.tell(play, seat, KindWord.NAME)
    draft = seat.hero.draft
    rename(play, seat, name if accepted else seat.accepted_name)
    if draft and draft.get("name", name) != name:
        # The child has typed yet another, in an edit that is still open.
        play.store(seat.hero, draft=draft)
