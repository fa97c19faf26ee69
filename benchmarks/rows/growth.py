"""The same request, of something small and of something large."""

from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter

from benchmarks.cast import Person
from benchmarks.client.http import Device, Reply
from benchmarks.client.party import Refusal
from benchmarks.figures import Figures, median_ms, ratio
from benchmarks.rows.bench import Bench, in_turn
from benchmarks.rows.history import WARM_UP

Request = Callable[[Device, Person], Awaitable[Reply]]


def page(path: str) -> Request:
    """`path` may hold the person's `{key}`."""
    return lambda device, person: device.get(path.format(key=person.key))


async def growth(bench: Bench, people: Sequence[Person], request: Request) -> Figures:
    devices = [Device(bench.rig.product.port, person.cookie) for person in people]
    seconds: list[list[float]] = [[], []]
    for side in in_turn((0, 1), WARM_UP + bench.sizes.repeats):
        began = perf_counter()
        if (status := (await request(devices[side], people[side])).status) != 200:
            raise Refusal(f"A page was answered with status {status}")
        seconds[side].append(perf_counter() - began)
    for device in devices:
        device.close()
    small, large = (median_ms(each[WARM_UP:]) for each in seconds)
    return {"small_ms": small, "large_ms": large, "ratio": ratio(large, small)}
