"""Extended contests as they are stored, and as the log tells of them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.models import plain
from characters.site.sentences import sentence
from contests.engine import sql
from contests.engine.events import LogEntry, Wording, plain_entry
from contests.engine.tabletop import Tabletop, Title
from contests.engine.visibility import Reader
from contests.models import Contest, Roll, Seat
from contests.rules.adventures.shape import When
from contests.rules.distant import extended

# The topic that any change to a `Contest` touches.
TOPIC = "contest"
SAT_OUT = plain_entry("sat-out", gettext_lazy("%(hero)s sits this turn out"))
JOINED = plain_entry("joined-contest", gettext_lazy("%(hero)s joins the contest"))
ROLL_STANDS = plain_entry("roll-stands", gettext_lazy("%(hero)s has left, so their roll is kept"))


def state_of(contest: Contest) -> extended.Contest:
    return msgspec.convert(contest.state, extended.Contest)


def owed_a_go(contest: Contest) -> list[int]:
    """The seats that have yet to roll or be skipped. It is empty unless everyone gets a go."""
    return list(contest.state.get("owed", ()))


def stored(state: extended.Contest, owed: Iterable[int]) -> dict[str, Any]:
    """For `Contest.state`. How long it is held is left out: `held_state` works that out."""
    kept = {name: value for name, value in plain(state).items() if name != "held_for"}
    return kept | {"owed": list(owed)}


def held_state(tabletop: Tabletop, contest: Contest) -> extended.Contest:
    """Its state, with `held_for` set to the turns until the last hero who is owed a go has it."""
    state, owed = state_of(contest), owed_a_go(contest)
    if state.ending or not owed:
        return state
    later = [pk for pk in contest.order[1:] if tabletop.seats[pk].is_here]
    waits = (turns for turns, pk in enumerate(later, start=1) if pk in owed)
    return replace(state, held_for=max(waits, default=0))


def _fetch(tabletop: Tabletop) -> list[Contest]:
    return sql.shown_contests(tabletop.table)


def shown_contests(tabletop: Tabletop) -> list[Contest]:
    """The same list each time, so that an action can add to it or take from it."""
    return tabletop.cached(_fetch)


def open_contests(tabletop: Tabletop) -> list[Contest]:
    return [each for each in shown_contests(tabletop) if not each.is_over]


def contest_by_id(tabletop: Tabletop, pk: int | None) -> Contest | None:
    return next((each for each in shown_contests(tabletop) if each.pk == pk), None) if pk else None


def contest_state(tabletop: Tabletop, roll: Roll) -> extended.Contest | None:
    contest = contest_by_id(tabletop, roll.contest_id)
    return held_state(tabletop, contest) if contest and not contest.is_over else None


def contest_of(tabletop: Tabletop, seat: Seat) -> Contest | None:
    """The contest that a hero is in the middle of."""
    return next((each for each in open_contests(tabletop) if seat.pk in each.order), None)


def teller_of(tabletop: Tabletop, contest: Contest) -> Seat | None:
    """Who rolled last in a contest that is over."""
    seat = tabletop.seats[contest.order[0]]
    return seat if contest.is_over and seat.is_seated else None


def telling(ending: extended.Ending, teller: str) -> SafeString:
    """Says who tells the ending, by name if `teller` is given and it falls to the player."""
    if not teller or ending.teller != extended.Side.PLAYER:
        return sentence(ending.telling)
    if ending.favour:
        return sentence(_("%(hero)s tells the ending, in the GM's favour."), hero=teller)
    return sentence(_("%(hero)s tells the ending."), hero=teller)


class ContestBegan(LogEntry, tag="contest-began"):
    title: Title

    def wording(self, reader: Reader) -> Wording:
        return Wording(reader.say(_("A contest begins.")), self.title.shown(reader.tabletop))

    def step(self, reader: Reader) -> SafeString | None:
        title = self.title.shown(reader.tabletop)
        return reader.say(_("the start of “%(title)s”"), title=title) if title else None


class ContestEnded(LogEntry, tag="contest-ended"):
    title: Title
    ending: extended.Ending

    def wording(self, reader: Reader) -> Wording:
        won = self.ending.won
        outcome = _("The heroes win!") if won else _("The heroes lose this time.")
        teller = "" if reader.tabletop.table.is_narrated else telling(self.ending, reader.hero)
        told = format_html("{} {}", outcome, teller)
        return Wording(told, self.title.shown(reader.tabletop), _("Won") if won else _("Lost"), won)

    def scene_outcomes(self) -> tuple[str, ...]:
        return (When.WON if self.ending.won else When.LOST,)

    def step(self, reader: Reader) -> SafeString:
        won = self.ending.won
        if title := self.title.shown(reader.tabletop):
            said = (
                _("the heroes’ win in “%(title)s”") if won else _("the heroes’ loss in “%(title)s”")
            )
            return reader.say(said, title=title)
        return reader.say(_("the heroes’ win") if won else _("the heroes’ loss"))
