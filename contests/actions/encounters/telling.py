"""Facts become lines of the log. A hero's name is a child's own word, so no line holds one."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from contests.actions.encounters import keeping
from contests.models import Undo
from contests.play import Play
from contests.rules.gold_glory.facts import Did, Fact, tell
from contests.rules.gold_glory.foes import foe_labels
from contests.terms.encounters import State, state_of, title_of
from contests.terms.endings import ending_of

# A line starts with its hero's name, which these sentences of the rules do not.
_AFTER_A_NAME = {
    Did.FIZZLED: gettext_lazy("sees the spell fizzle out."),
    Did.TENDED: gettext_lazy("tends a friend."),
    Did.HELPED: gettext_lazy("helps a friend."),
    Did.AIMED: gettext_lazy("must defend against %(foe)s!"),
    Did.ARMOUR_HELD: gettext_lazy("is safe. Armour stops %(foe)s."),
    Did.DRAINED: gettext_lazy("loses %(amount)d Endurance to heavy armour."),
}
_TOLD_BY_THE_ENDING = {Did.WON, Did.GOT_AWAY, Did.BEATEN, Did.CALLED_OFF}


def record(play: Play, kind: str, facts: Sequence[Fact] = (), story: str = "") -> None:
    """Ends one step of play, which one Undo takes back however many lines it has."""
    state = state_of(play.scene)
    play.record(kind, story)
    labels = foe_labels(state.foes)
    for fact in facts:
        if fact.did not in _TOLD_BY_THE_ENDING:
            seat = play.scene.seats.get(fact.hero or 0)
            play.record("fact", _story(fact, labels), seat=seat, undo=Undo.ALONG)
    record_ending(play, state)


def record_ending(play: Play, state: State) -> None:
    if not state.told and (ending := ending_of(state)):
        keeping.amend(play, told=True)
        line = {"title": title_of(state.foes), "verdict": ending.verdict, "good": ending.good}
        play.record("ending", ending.story, seat=None, undo=Undo.ALONG, **line)


def record_meeting(play: Play, state: State) -> None:
    story = _("A fight begins: %s.") if state.fight else _("Trouble ahead: %s.")
    record(play, "encounter", story=story % title_of(state.foes))


def _story(fact: Fact, labels: Sequence[str]) -> str:
    if fact.did in _AFTER_A_NAME:
        foe = "" if fact.foe is None else labels[fact.foe]
        return _AFTER_A_NAME[fact.did] % {"foe": foe, "amount": fact.amount}
    return tell(fact, {fact.hero or 0: ""}, labels).strip()
