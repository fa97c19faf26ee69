"""Goals, and the three awards that they give: Gold, Glory and Things."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from characters.rules import words
from characters.rules.gold_glory.balance import FIRST, Balance
from characters.rules.gold_glory.numbers import MOST_GOAL_GLORY, MOST_GOAL_GOLD, MOST_GOAL_THINGS
from characters.rules.language import Text, _
from characters.rules.later import ADDED_LATER
from characters.rules.refusal import require

TITLE_LIMIT = words.SENTENCE_LIMIT


@dataclass(frozen=True)
class Awards:
    """What each hero who shares a goal is given."""

    gold: int = 0
    glory: int = 0
    things: tuple[str, ...] = ()
    # The keys of the pictures that were picked for the first Things, if any.
    pictures: tuple[str, ...] = field(default=(), metadata=ADDED_LATER)


def goal_sizes(balance: Balance) -> dict[str, Awards]:
    return {
        "small": Awards(gold=20, glory=1),
        "worthy": Awards(gold=balance.worthy_gold, glory=3),
        "legendary": Awards(gold=200, glory=6),
    }


GOAL_SIZES = goal_sizes(FIRST)
SIZE_NAMES = {
    "small": Text("Small", "goal"),
    "worthy": Text("Worthy", "goal"),
    "legendary": Text("Legendary", "goal"),
}


class GoalState(StrEnum):
    OPEN = "open"
    DONE = "done"
    GIVEN_UP = "given_up"


@dataclass(frozen=True)
class Goal:
    title: str
    awards: Awards
    state: GoalState = GoalState.OPEN

    @property
    def is_open(self) -> bool:
        return self.state is GoalState.OPEN


def checked_awards(awards: Awards) -> Awards:
    require(awards.gold or awards.glory, _("A goal must give Gold, Glory or both."))
    return _within_limits(awards)


def checked_gift(awards: Awards) -> Awards:
    """What a GM gives outside a goal."""
    require(not awards.glory, _("Glory comes only from goals and Feasts."))
    require(awards.gold or awards.things, _("Give some Gold, or a Thing."))
    return _within_limits(awards)


def _within_limits(awards: Awards) -> Awards:
    require(
        0 <= awards.gold <= MOST_GOAL_GOLD,
        _("A goal gives 0 to %(most)s Gold.", most=MOST_GOAL_GOLD),
    )
    require(
        0 <= awards.glory <= MOST_GOAL_GLORY,
        _("A goal gives 0 to %(most)s Glory.", most=MOST_GOAL_GLORY),
    )
    require(
        len(awards.things) <= MOST_GOAL_THINGS,
        _("A goal gives %(most)s Things at most.", most=MOST_GOAL_THINGS),
    )
    require(len(awards.pictures) <= len(awards.things), _("Each picture needs a Thing to show."))
    return replace(
        awards, things=tuple(words.checked(thing, _("A Thing")) for thing in awards.things)
    )


def checked_goal(title: str, awards: Awards) -> Goal:
    """An open goal with its words tidied."""
    return Goal(words.checked(title, _("A goal"), TITLE_LIMIT), checked_awards(awards))


def check_stored_goal(title: str, awards: Awards) -> None:
    tidy = checked_goal(title, awards) == Goal(title, awards)
    require(tidy, _("A goal has stray spaces or hidden marks."))
