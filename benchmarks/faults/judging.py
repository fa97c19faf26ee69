"""Holds the database to what the screens showed."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.faults.records import Stored, Witnessed


def faults(seen: Witnessed, stored: Stored) -> list[str]:
    checks = (_rolls, _events, _ledgers, _story, _prizes, _screens)
    return [fault for check in checks for fault in check(seen, stored)]


def _rolls(seen: Witnessed, stored: Stored) -> Iterator[str]:
    for roll, faces in seen.shown.items():
        if roll not in stored.faces:
            yield f"lost: roll {roll} was shown, and is gone"
        elif faces != {stored.faces[roll]}:
            yield f"changed: roll {roll} showed {sorted(faces)}, and holds {stored.faces[roll]}"
    counts = {"throws in the log": stored.event_kinds.get("throw", 0)}
    # A scene may call more rolls than are thrown.
    if not seen.story:
        counts["rolls"] = len(stored.faces)
    for what, count in counts.items():
        if count != seen.rolls_played:
            fault = "doubled" if count > seen.rolls_played else "lost"
            yield f"{fault}: {count} {what}, for {seen.rolls_played} played"


def _events(seen: Witnessed, stored: Stored) -> Iterator[str]:
    if stored.event_numbers != list(range(1, stored.number + 1)):
        yield f"gap: the events are not numbered from 1 to {stored.number}"


def _ledgers(seen: Witnessed, stored: Stored) -> Iterator[str]:
    for seat, purse in stored.purses.items():
        if purse.trades != (made := seen.trades.get(seat, [])):
            yield f"ledger: {len(purse.trades)} trades written, for {len(made)} made"
        if purse.gold != purse.gold_by_prices:
            yield f"ledger: {purse.gold} Gold, where the prices come to {purse.gold_by_prices}"
        if purse.broken_rule:
            yield f"ledger: {purse.broken_rule}"
    logged, written = stored.event_kinds.get("deed", 0), sum(map(len, seen.trades.values()))
    if logged != written:
        yield f"ledger: {logged} trades in the log, for {written} made"


def _story(seen: Witnessed, stored: Stored) -> Iterator[str]:
    yield from _differences("in the story", seen.story, stored.story)
    if seen.story != stored.story and sorted(seen.story) == sorted(stored.story):
        yield "changed: the story is in another order"


def _prizes(seen: Witnessed, stored: Stored) -> Iterator[str]:
    for prizes in stored.prizes.values():
        yield from _differences("as a prize", seen.prizes, prizes)


def _differences(where: str, seen: list[str], stored: list[str]) -> Iterator[str]:
    yield from (f"lost {where}: “{each}”" for each in Counter(seen) - Counter(stored))
    yield from (f"doubled {where}: “{each}”" for each in Counter(stored) - Counter(seen))


def _screens(seen: Witnessed, stored: Stored) -> Iterator[str]:
    if behind := sum(number != stored.number for number in seen.screens_at):
        yield f"behind: {behind} screens are not at event {stored.number}"
    if seen.gaps:
        yield f"gap: {seen.gaps} messages skipped an event"
    if seen.stuck:
        yield f"stuck: {seen.stuck}"
