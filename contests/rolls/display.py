"""A roll on its player's screen, and the pieces that both games build their own displays from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from characters.sheets.values import ThrownDie
from characters.site.picture_cards import Card
from contests.engine import visibility
from contests.engine.tabletop import Tabletop, Title, open_roll
from contests.live.regions import Context, Viewpoint
from contests.models import Roll, RollState, Seat
from contests.rolls.records import Result, picks_of


class Tickable(NamedTuple):
    """A bonus that a player may tick before a roll."""

    key: str
    label: str
    dice: int
    about: str
    # Only one of each group can be ticked.
    group: str
    ticked: bool = False
    picture: str = ""


def tickables(view: Viewpoint, roll: Roll, on_offer: Iterable[Tickable]) -> Context:
    """Marks those that are ticked. A label may be a child's words, which not everyone may see."""
    ticked, bonuses = picks_of(roll).helps, []
    for each in on_offer if ticked or roll.state == RollState.CALLED else ():
        label = visibility.words(view.seat, each.label, view.viewer)
        bonuses.append(each._replace(label=label, ticked=each.key in ticked))
    return {"bonuses": bonuses, "ticked": [each for each in bonuses if each.ticked]}


def roll_context(view: Viewpoint, roll: Roll) -> Context:
    tabletop = view.tabletop
    result = visibility.result(tabletop, roll, view.viewer)
    shared = {"roll": roll, "result": result, "title": Title.of(roll).shown(tabletop)}
    return shared | tabletop.game.roll_details(view, roll)


def turn(view: Viewpoint) -> Context:
    tabletop, seat = view.tabletop, view.seat
    context = {"hero": seat.hero, "options": tabletop.options}
    if roll := open_roll(seat):
        return context | roll_context(view, roll)
    return context | {"idea_card": idea_card(tabletop, seat)}


def idea_card(tabletop: Tabletop, seat: Seat) -> Card | None:
    """The Trait or skill that the hero's waiting idea would use."""
    return tabletop.game.things_to_try[idea["what"]] if (idea := seat.waiting_idea) else None


def preview(view: Viewpoint) -> Context:
    roll = open_roll(view.seat)
    return roll_context(view, roll) if roll and roll.state == RollState.CALLED else {}


def counted(result: Result) -> list[tuple[ThrownDie, list[str]]]:
    """A hint: each die, with the numbers to say while counting. The last is left for the child."""
    rows, so_far = [], 0
    for die, points in zip(result.dice, result.points, strict=True):
        said = range(so_far + 1, so_far + points + 1)
        so_far += points
        rows.append((die, ["?" if each == result.answer else str(each) for each in said]))
    return rows


class Chance(NamedTuple):
    success: float
    words: str
    # The key, label and chance of each band, best first.
    bands: list[tuple[str, str, float]]

    def bar(self) -> Iterator[tuple[str, str, float, str, str]]:
        """Each possible band, with where it starts on a bar and how wide it is."""
        start = 0.0
        for key, label, chance in self.bands:
            if chance:
                yield key, label, chance, f"{start:.1%}", f"{chance:.1%}"
            start += chance
