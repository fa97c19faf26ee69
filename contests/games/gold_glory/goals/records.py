"""Goals, rewards and Feasts, as they are stored and as the log tells of them.

In a log entry, a goal's `title` is blank if a child typed it.
"""

from dataclasses import dataclass, field

import msgspec
from django.utils.html import escape, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.games.gold_glory.display.history import listed
from characters.rules.gold_glory.awards import Awards
from characters.rules.our_words import ours
from contests.engine.events import LogEntry, Wording, plain_entry
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Reader
from contests.models import Goal
from contests.models.goals import OPEN_STATES, GoalState

FEAST_BEGAN = plain_entry("feast-began", gettext_lazy("A Feast begins!"))
FEAST_ENDED = plain_entry("feast-ended", gettext_lazy("The Feast is over."))


@dataclass(frozen=True)
class GoalTerms:
    # The seat of the one hero whose goal it is, or None for the party's.
    owner: int | None = None
    awards: Awards = field(default_factory=Awards)
    # Set if an adventure's scene offered it, so that a later scene can pay it.
    key: str = ""
    # A gift is stored as a goal that was done at once, so that it is cheered like one.
    gift: bool = False
    # Once it is done: the seats that were paid, and the number of the event before the payment.
    shared: tuple[int, ...] = ()
    paid_at: int = 0


def goal_terms(goal: Goal) -> GoalTerms:
    return msgspec.convert(goal.terms, GoalTerms)


def open_goals(tabletop: Tabletop) -> list[Goal]:
    """A hero who has gone takes their goals and wishes off the board, until they come back."""
    here = {None, *(seat.pk for seat in tabletop.seated)}
    goals = Goal.objects.filter(table_id=tabletop.table.pk, state__in=OPEN_STATES).order_by("pk")
    return [goal for goal in goals if _waits_on(goal) in here]


def _waits_on(goal: Goal) -> int | None:
    return goal.author_id if goal.state == GoalState.PROPOSED else goal.owner_id


def _goal_step(reader: Reader, step: str, title: str) -> SafeString:
    """`step` says what was done to `%(goal)s`, which is the reader's hero's or else the party's."""
    if title:
        own, shared = _("%(hero)s’s goal “%(title)s”"), _("the party’s goal “%(title)s”")
    else:
        own, shared = _("%(hero)s’s goal"), _("the party’s goal")
    goal = reader.say(own if reader.seat else shared, title=ours(title, "story"))
    return reader.say(step, goal=goal)


class GoalOffered(LogEntry, tag="goal-offered"):
    title: str
    awards: Awards
    # Whether it takes the place of a goal that was on offer.
    changed: bool = False

    def step(self, reader: Reader) -> SafeString:
        step = _("changing %(goal)s") if self.changed else _("offering %(goal)s")
        return _goal_step(reader, step, self.title)

    def wording(self, reader: Reader) -> Wording:
        to_hero = _("%(hero)s was offered a goal worth %(awards)s.")
        sentence = to_hero if reader.seat else _("A party goal is on offer, worth %(awards)s.")
        return Wording(reader.say(sentence, awards=listed(self.awards)), ours(self.title, "story"))


class GoalDropped(LogEntry, tag="goal-dropped"):
    title: str

    def step(self, reader: Reader) -> SafeString:
        return _goal_step(reader, _("taking down %(goal)s"), self.title)

    def wording(self, reader: Reader) -> Wording:
        own, shared = _("%(hero)s’s goal was taken down."), _("A party goal was taken down.")
        return Wording(reader.say(own if reader.seat else shared), ours(self.title, "story"))


class GoalChosen(LogEntry, tag="goal-chosen"):
    title: str
    taken_up: bool

    def step(self, reader: Reader) -> SafeString:
        step = _("taking up %(goal)s") if self.taken_up else _("giving up %(goal)s")
        return _goal_step(reader, step, self.title)

    def wording(self, reader: Reader) -> Wording:
        if self.taken_up:
            by_hero, by_party = _("%(hero)s took up a goal."), _("The party took up a goal.")
        else:
            by_hero, by_party = _("%(hero)s gave up a goal."), _("The party gave up a goal.")
        return Wording(reader.say(by_hero if reader.seat else by_party), ours(self.title, "story"))


class GoalPaid(LogEntry, tag="goal-paid"):
    title: str
    gift: bool
    # Without this, each hero who was paid has a `HeroPaid` of their own.
    to_everyone: Awards | None = None
    # Otherwise, what each was paid, and their seats. The first release did not store these.
    awards: Awards | None = None
    shared: tuple[int, ...] = ()

    def step(self, reader: Reader) -> SafeString:
        if self.to_everyone:
            return reader.say(_("every hero’s %(awards)s"), awards=listed(self.to_everyone))
        if not self.awards:
            named = _("the reward for “%(title)s”") if self.title else _("the reward")
            return reader.say(named, title=ours(self.title, "story"))
        *others, last = (reader._replace(seat=reader.tabletop.seats[pk]) for pk in self.shared)
        named = _("%(others)s and %(hero)s’s %(awards)s") if others else _("%(hero)s’s %(awards)s")
        names = format_html_join(", ", "{}", ((each.hero,) for each in others))
        return last.say(named, others=names, awards=listed(self.awards))

    def wording(self, reader: Reader) -> Wording:
        told = _("A reward!") if self.gift else _("Goal done!")
        if self.to_everyone:
            told += " " + _("Every hero gets %s.") % listed(self.to_everyone)
        return Wording(escape(told), ours(self.title, "story"), is_reward=bool(self.to_everyone))


class HeroPaid(LogEntry, tag="hero-paid"):
    awards: Awards
    # For a goal that a child typed, the line of the hero's ledger that names it.
    ledger_line: int | None = None

    def wording(self, reader: Reader) -> Wording:
        awards = listed(self.awards)
        if self.ledger_line is None:
            return Wording(reader.say(_("%(hero)s got %(awards)s."), awards=awards), is_reward=True)
        sentence = _("%(hero)s got %(awards)s for: %(goal)s")
        goal = reader.sheet_words("ledger", self.ledger_line, "words", kind="story")
        return Wording(reader.say(sentence, awards=awards, goal=goal), is_reward=True)


class Feasted(LogEntry, tag="feasted"):
    gold: int
    glory: int

    def step(self, reader: Reader) -> SafeString:
        step = _("%(hero)s’s Feast of %(gold)d Gold for %(glory)d Glory")
        return reader.say(step, gold=self.gold, glory=self.glory)

    def wording(self, reader: Reader) -> Wording:
        sentence = _("%(hero)s feasted: %(gold)d Gold for %(glory)d Glory.")
        return Wording(reader.say(sentence, gold=self.gold, glory=self.glory), is_reward=True)
