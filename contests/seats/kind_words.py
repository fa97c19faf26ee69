"""What one child alone is told when the GM says no. It stays on their screen until they tap OK."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _

from characters.site.sentences import isolated_plainly
from contests.engine.play import Play
from contests.engine.visibility import Role
from contests.live.regions import Context, Viewpoint
from contests.models import Seat, Undo

TOPIC = "kind-words-{}"


class KindWord(StrEnum):
    WORDS = "words"
    NAME = "name"
    EDIT = "edit"
    IDEA = "idea"
    GOAL = "goal"
    NAMESAKE = "namesake"


_SENTENCES = {
    KindWord.WORDS: _("Good try! Your GM would like other words. Your friends will not see those."),
    KindWord.NAME: _("Good try! Your GM would like you to keep your name for now."),
    KindWord.EDIT: _("Good try! Your GM would like you to keep your sheet as it is for now."),
    KindWord.IDEA: _("Thank you for your idea! It does not fit just now. Keep them coming!"),
    KindWord.GOAL: _("Thank you for your goal! It does not fit just now. You can ask for another."),
    KindWord.NAMESAKE: _("A friend has the same name as you! At this table you are %(name)s."),
}


def tell(play: Play, seat: Seat, word: KindWord) -> None:
    """Call this just before recording the event. If that event is undone, the word is unsaid."""
    _store(play, seat, seat.kind_words | {word.value: play.table.number + 1})


def dismiss(play: Play, seat: Seat, newest_read: int) -> None:
    unread = {word: number for word, number in seat.kind_words.items() if number > newest_read}
    if unread != seat.kind_words:
        _store(play, seat, unread)
        play.record("heard", undo=Undo.NEVER)


def _store(play: Play, seat: Seat, words: dict[str, int]) -> None:
    play.store(seat, kind_words=words)
    play.touch(TOPIC.format(seat.pk))


def shown(view: Viewpoint) -> Context:
    seat = view.seat
    if view.viewer.role != Role.PLAYER or not seat.kind_words:
        return {}
    events = view.tabletop.table.events.filter(number__in=seat.kind_words.values())
    standing = set(events.exclude(undo=Undo.UNDONE).values_list("number", flat=True))
    sentences = [
        str(sentence) % {"name": isolated_plainly(seat.name)}
        for word, sentence in _SENTENCES.items()
        if seat.kind_words.get(word) in standing and (word != KindWord.NAMESAKE or seat.plain_name)
    ]
    return {"sentences": sentences, "newest": max(standing)} if sentences else {}
