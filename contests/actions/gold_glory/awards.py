"""Paying heroes: for a goal, as a gift, and at a Feast."""

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.gold_glory import goals, suggestions
from characters.rules.gold_glory.awards import Awards
from characters.rules.refusal import require
from contests.models import Goal, Seat, Undo
from contests.models.goals import GoalState
from contests.play import Play, still


def in_words(awards: Awards) -> str:
    gold = [_("%d Gold") % awards.gold] if awards.gold else []
    glory = [_("%d Glory") % awards.glory] if awards.glory else []
    things = [f"“{thing}”" for thing in awards.things]
    return str(get_text_list([*gold, *glory, *things], _("and")))


def loggable(goal: Goal) -> str:
    """The title, unless a child typed it."""
    return "" if goal.author_id and not suggestions.is_suggested(goal.title) else goal.title


def complete(play: Play, goal: Goal, seats: list[Seat]) -> None:
    """The goal is on the board."""
    play.change(goal, state=GoalState.DONE.value, terms=goal.terms | _paid(play, seats))
    _pay(play, goal, seats, "goal", _("Goal done!"))


def give(play: Play, reason: str, awards: Awards, seats: list[Seat]) -> None:
    """A gift is kept as a goal that was done at once, so that it is cheered like one."""
    terms = {"awards": plain(awards), "gift": True} | _paid(play, seats)
    gift = Goal(table=play.table, title=reason, state=GoalState.DONE.value, terms=terms)
    _pay(play, play.create(gift), seats, "award", _("A reward!"))


def _paid(play: Play, seats: list[Seat]) -> dict[str, object]:
    return {"shared": [seat.pk for seat in seats], "paid_at": play.table.number}


def _pay(play: Play, goal: Goal, seats: list[Seat], kind: str, headline: str) -> None:
    pay = goals.gift if goal.terms.get("gift") else goals.award
    for seat in seats:
        play.set_sheet(seat, pay(seat.hero.gold, goal.title, goal.awards))
    # The cheer takes the place of the dice, until the next ones land.
    play.change(play.table, stage=None)
    title, worth = loggable(goal), in_words(goal.awards)
    if title and len(seats) == len(play.scene.seated) > 1:
        play.record(kind, f"{headline} {_('Every hero gets %s.') % worth}", title=title)
        return
    play.record(kind, headline, title=title)
    for seat in seats:
        story = _("got %s.") if title else _("got %s for:")
        typed = {} if title else {"words_at": ["ledger", len(seat.hero.gold.ledger) - 1, "words"]}
        play.record("award", story % worth, seat=seat, undo=Undo.ALONG, **typed)


def call_feast(play: Play) -> None:
    still(not play.table.feasting)
    require(
        any(seat.hero.gold.has_feast for seat in play.scene.seated),
        _("Nobody has earned a Feast yet. Complete a goal that gives Glory first."),
    )
    play.change(play.table, feasting=True)
    play.record("feast", _("A Feast begins!"))


def end_feast(play: Play) -> None:
    still(play.table.feasting)
    play.change(play.table, feasting=False)
    play.record("feast", _("The Feast is over."))


def feast(play: Play, seat: Seat, glory: int) -> None:
    require(play.table.feasting, _("There is no Feast right now. Your GM will call one."))
    require(
        seat.hero.gold.has_feast,
        _("One Feast for each goal! Finish a goal with Glory to get more."),
    )
    sheet = goals.feast(seat.hero.gold, glory)
    play.set_sheet(seat, sheet)
    paid = {"gold": -sheet.ledger[-1].gold, "glory": glory}
    play.record("award", _("feasted: %(gold)d Gold for %(glory)d Glory.") % paid, seat=seat)
