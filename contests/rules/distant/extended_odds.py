"""The exact odds of an extended contest, for heroes who take no Complication.

The number moves in fives, so a contest has at most 19 open states. Working back through one round
of turns gives each state's odds in terms of the states that begin the next round. A round later
the same hero is up again, so those are the same unknowns: one small linear system.

While a contest is held open for everyone's go, no state can come round again. Those few exchanges
are simply followed forward, until they reach the states above.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.distant.bands import Band
from contests.rules.distant.extended import STRIDE, Contest, Ending, Side
from contests.rules.distant.odds import band_chances
from contests.rules.distant.pools import Pool

# One weight for each open state, then three constants: won, the player tells, exchanges.
Row = list[float]
# Where a band leads: an open state, by position, or an ending.
Exit = int | Ending
_WON, _PLAYER_TELLS, _EXCHANGES = -3, -2, -1


@dataclass(frozen=True)
class ExtendedOdds:
    won: float
    player_tells: float
    mean_exchanges: float


def extended_odds(pools: Sequence[Pool], contest: Contest) -> ExtendedOdds:
    """From the contest as it stands. `pools` is in turn order, starting with who is up next."""
    if ending := contest.ending:
        return ExtendedOdds(float(ending.won), float(ending.teller == Side.PLAYER), 0.0)
    require(pools, _("A contest needs at least one hero."))
    if contest.held_for:
        return _while_held(tuple(pools), contest.held_for)(contest)
    odds = _solve(tuple(pools), contest.number % STRIDE or STRIDE, contest.losing_line)
    require(contest in odds, _("A contest cannot stand at that number."))
    return odds[contest]


@lru_cache(maxsize=64)
def _while_held(pools: tuple[Pool, ...], held_for: int) -> Callable[[Contest], ExtendedOdds]:
    """The answers are remembered, since contests at different difficulties share most of them."""

    @cache
    def odds_from(contest: Contest) -> ExtendedOdds:
        turn = (held_for - contest.held_for) % len(pools)
        if contest.ending or not contest.held_for:
            return extended_odds(pools[turn:] + pools[:turn], contest)
        chances = band_chances(pools[turn], contest.standing).items()
        ahead = [(chance, odds_from(contest.after(band))) for band, chance in chances if chance]
        return ExtendedOdds(
            min(sum(chance * odds.won for chance, odds in ahead), 1.0),
            min(sum(chance * odds.player_tells for chance, odds in ahead), 1.0),
            1 + sum(chance * odds.mean_exchanges for chance, odds in ahead),
        )

    return odds_from


@lru_cache(maxsize=512)
def _solve(pools: tuple[Pool, ...], lowest: int, losing_line: int) -> dict[Contest, ExtendedOdds]:
    chart = _chart(lowest, losing_line)
    size = len(chart)
    rows = [[float(column == state) for column in range(size + 3)] for state in range(size)]
    for pool in reversed(pools):
        chances = {
            number: band_chances(pool, number) for number in range(lowest, losing_line + 1, STRIDE)
        }
        rows = [_exchange(chances[state.standing], exits, rows) for state, exits in chart.items()]
    _eliminate(rows)
    return {
        state: ExtendedOdds(min(row[_WON], 1.0), min(row[_PLAYER_TELLS], 1.0), row[_EXCHANGES])
        for state, row in zip(chart, rows, strict=True)
    }


def _chart(lowest: int, losing_line: int) -> dict[Contest, dict[Band, Exit]]:
    """Every open state, and where the rules take it after each band."""
    states = [
        Contest(number, shift, losing_line)
        for number in range(lowest, losing_line + 1, STRIDE)
        for shift in (-STRIDE, 0, STRIDE)
        if 1 <= number + shift <= losing_line
    ]
    positions = {state: position for position, state in enumerate(states)}

    def exit_to(contest: Contest) -> Exit:
        return contest.ending or positions[contest]

    return {state: {band: exit_to(state.after(band)) for band in Band} for state in states}


def _exchange(chances: dict[Band, float], exits: dict[Band, Exit], later: list[Row]) -> Row:
    """One state's row, given every state's row one turn later."""
    row = [0.0] * len(later[0])
    row[_EXCHANGES] = 1.0
    for band, chance in chances.items():
        if not chance:
            continue
        leads_to = exits[band]
        if isinstance(leads_to, Ending):
            row[_WON] += chance * leads_to.won
            row[_PLAYER_TELLS] += chance * (leads_to.teller == Side.PLAYER)
        else:
            row = _add(row, chance, later[leads_to])
    return row


def _eliminate(rows: list[Row]) -> None:
    """Substitute each state into the others, until only the constants are left.

    The divisor is never zero, because no state is sure to return to itself: even one die can land
    in two bands, and each result pushes the next exchange the same way.
    """
    for state in range(len(rows)):
        leaves = 1.0 - rows[state][state]
        rows[state][state] = 0.0
        solved = rows[state] = [weight / leaves for weight in rows[state]]
        for other, row in enumerate(rows):
            if weight := row[state]:
                row[state] = 0.0
                rows[other] = _add(row, weight, solved)


def _add(row: Row, times: float, other: Row) -> Row:
    return [mine + times * theirs for mine, theirs in zip(row, other, strict=True)]
