"""The numbers and worked examples of A Distant Inheritance, all from the rules that judge play."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy

from characters.games.distant.display import TRAIT_HUES, TraitRow, inheritance_card
from characters.models import Game
from characters.rules.distant import content_checks
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.choices import FOLLOWERS
from characters.rules.distant.helps import TOGETHER
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import MOST_THROWN, Trait
from characters.site.picture_cards import Card
from contests.rulebook.display import GROWN_UPS, HEROES, ROLLING, Rulebook, RulePage
from contests.rules.distant import difficulty, extended, judging, modifiers, plans, pools
from contests.rules.distant.balance import LATEST
from contests.rules.distant.bands import Band


class Rung(NamedTuple):
    """A row of the chart of bands. The outermost bands have no `far` limit from the target."""

    band: Band
    near: int
    far: int | None
    exchange: extended.Contest
    move: int
    ending: extended.Ending | None


def _facts() -> dict[str, Any]:
    rows = [(a, [TraitRow(t, a.dice.of(t)) for t in Trait]) for a in ARCHETYPES.values()]
    return _examples() | {
        "traits": [Card(each.label, each.icon, each.purpose, TRAIT_HUES[each]) for each in Trait],
        "archetypes": rows,
        "inheritances": [(each, inheritance_card(each)) for each in INHERITANCES.values()],
        "archetype_dice": content_checks.ARCHETYPE_DICE,
        "fewest_followers": FOLLOWERS[0],
        "most_followers": FOLLOWERS[-1],
        "difficulties": LATEST.difficulty_names,
        "usual_difficulty": LATEST.usual_difficulty,
        "held_at": extended.STRIDE,
        "easiest": difficulty.DIFFICULTIES[0],
        "hardest": difficulty.DIFFICULTIES[-1],
        "company_dice": TOGETHER.dice,
        "most_thrown": MOST_THROWN,
        "spare_die": -pools.SPARE_DIE,
        "modifiers": modifiers,
        "boost": judging.COMPLICATION_BOOST,
        "penalty": plans.OPEN_COMPLICATION,
        "losing_line": extended.DEFAULT_LOSING_LINE,
        "other_losing_line": extended.LOSING_LINES[-1],
        "rungs": [_rung(band) for band in Band],
    }


def _examples() -> dict[str, Any]:
    # A round number keeps the examples' sums easy.
    ten = 10
    big_pool = pools.Pool(MOST_THROWN + 2)
    return {
        "climb": judging.judge((4, 2, 6), ten),
        "leap": judging.offer((3, 1, 4), ten),
        "big_pool": big_pool,
        "big_pool_from": 2 * ten,
        "big_pool_to": big_pool.target(2 * ten),
        "chase": _played(extended.begin(ten), (6, 5, 5), (1, 2, 1), (4, 6, 5)),
    }


def _played(contest: extended.Contest, *throws: tuple[int, ...]) -> list[judging.Outcome]:
    outcomes = []
    for faces in throws:
        outcomes.append(judging.judge(faces, contest.standing, contest))
        contest = contest.after(outcomes[-1].band)
    return outcomes


def _rung(band: Band) -> Rung:
    """Plays the band from mid-track to learn its move, and from the end to learn its ending."""
    near, *far = sorted(abs(margin) for margin in band.margins if margin is not None)
    middle = extended.DEFAULT_LOSING_LINE // 2
    exchange = extended.Contest(middle).after(band)
    last = extended.Contest(1 if band.success else extended.DEFAULT_LOSING_LINE).after(band)
    move = exchange.standing - middle
    return Rung(band, near, far[0] if far else None, exchange, move, last.ending)


BOOK = Rulebook(
    Game.DISTANT,
    {
        "heroes": HEROES,
        "rolling": ROLLING,
        "results": RulePage(gettext_lazy("How did it go?"), "laurels-trophy", "green"),
        "complications": RulePage(gettext_lazy("Complications"), "bandage-roll", "pink"),
        "contests": RulePage(gettext_lazy("Extended contests"), "crossed-swords", "red"),
        "grown-ups": GROWN_UPS,
    },
    _facts,
)
