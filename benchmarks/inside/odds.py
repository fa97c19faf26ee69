"""Times the exact odds of a shared contest, with every cache emptied, beside the GM's page."""

import sys
from collections.abc import Callable
from time import perf_counter

from benchmarks.cast import Cast
from benchmarks.figures import Figures, median_ms, ratio
from benchmarks.inside import acting, job
from characters.rules.distant.traits import Trait
from contests.engine.tabletop import Tabletop
from contests.games.distant.rolls import display as roll_display
from contests.games.distant.rolls.display import before_call, prospect
from contests.games.distant.rolls.records import Terms
from contests.models import Table
from contests.rules.distant import extended
from contests.rules.distant.difficulty import DEFAULT_DIFFICULTY


def time_odds(order: tuple[Cast, int]) -> Figures:
    cast, repeats = order
    tabletop, gm = Tabletop(Table.objects.get(key=cast.gm.key)), acting.client_of(cast.gm)
    seats, line = tabletop.seated, tabletop.options.losing_line
    terms, state = (
        Terms((Trait.ATHLETICS,), DEFAULT_DIFFICULTY),
        extended.begin(DEFAULT_DIFFICULTY, line),
    )

    def page_twice() -> None:
        for _ in range(2):
            assert gm.get(f"/tables/{cast.gm.key}/").status_code == 200

    page_twice()
    works = (
        page_twice,
        lambda: prospect(seats, terms, state),
        lambda: before_call(seats, terms, line),
    )
    timings = [[_uncached(work) for work in works] for _ in range(repeats)]
    pages, contest, preview = (median_ms(each) for each in zip(*timings, strict=True))
    return {
        "different_heroes": len({repr(seat.hero.data) for seat in seats}),
        "two_pages_ms": pages,
        "odds_ms": contest,
        "ratio": ratio(contest, pages),
        # Before the call the GM is also offered the fairest difficulty, which takes a search.
        "with_advice_ms": preview,
        "with_advice_ratio": ratio(preview, pages),
    }


def _uncached(work: Callable[[], object]) -> float:
    rules = [module for name, module in sys.modules.items() if name.startswith("contests.rules.")]
    for module in (*rules, roll_display):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
    began = perf_counter()
    work()
    return perf_counter() - began


if __name__ == "__main__":
    job.run(time_odds)
