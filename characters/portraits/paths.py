"""Rounds SVG path data to whole numbers, to keep portraits light, and reshapes it."""

import re
from collections.abc import Callable, Iterator

NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)")
NUMBERS_TAKEN = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
# A curve smaller than a line is wide looks the same as a straight step, which is shorter to write.
TINY_CURVE = 9


def rounded(path: str) -> str:
    """Rounds absolute positions, not relative steps, so that rounding errors never add up."""
    pen = start = 0j
    written = []
    for command, numbers in _steps(path):
        kind = command.lower()
        if kind == "z":
            written.append("z")
            pen = start
            continue
        places = _places(command, numbers, pen)
        steps = [_whole(place) - _whole(pen) for place in places]
        if kind in "cqa" and max(map(abs, steps)) < TINY_CURVE and not _is_long_way(kind, numbers):
            kind, steps = "l", steps[-1:]
        arc = _arc(numbers, places[-1] - pen, steps[-1]) if kind == "a" else []
        figures = [*arc, *(int(n) for step in steps for n in (step.real, step.imag))]
        written.append(("l" if kind in "hv" else kind) + " ".join(f"{n:g}" for n in figures))
        pen = places[-1]
        if kind == "m":
            start = pen
    return "".join(written).replace(" -", "-")


def reshaped(path: str, moved: Callable[[complex], complex]) -> str:
    """Moves every point. Unlike a transform, it leaves the lines' width alone. It takes no arcs."""
    pen = start = 0j
    written = []
    for command, numbers in _steps(path):
        kind = command.upper()
        places = [] if kind == "Z" else _places(command, numbers, pen)
        points = (f"{point.real:.0f} {point.imag:.0f}" for point in map(moved, places))
        written.append(("L" if kind in "HV" else kind) + " ".join(points))
        pen = places[-1] if places else start
        if kind == "M":
            start = pen
    return rounded("".join(written))


def _steps(path: str) -> Iterator[tuple[str, list[float]]]:
    for command, text in COMMAND.findall(path):
        if command in "zZ":
            yield command, []
            continue
        numbers = [float(number) for number in NUMBER.findall(text)]
        size = NUMBERS_TAKEN[command.lower()]
        # In SVG, any further coordinates after a "move to" mean "line to".
        repeat = {"m": "l", "M": "L"}.get(command, command)
        for at in range(0, len(numbers), size):
            yield repeat if at else command, numbers[at : at + size]


def _places(command: str, numbers: list[float], pen: complex) -> list[complex]:
    origin = pen if command.islower() else 0j
    if command in "hH":
        return [complex(origin.real + numbers[0], pen.imag)]
    if command in "vV":
        return [complex(pen.real, origin.imag + numbers[0])]
    pairs = numbers[5:] if command in "aA" else numbers
    return [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]


def _is_long_way(kind: str, numbers: list[float]) -> bool:
    """Whether it is an arc that goes most of the way round its circle."""
    return kind == "a" and bool(numbers[3])


def _arc(numbers: list[float], chord: complex, whole_chord: complex) -> list[float]:
    """The radii stretch with the chord. Near a half circle, a fixed radius would flatten it."""
    stretch = abs(whole_chord) / abs(chord) if chord else 1
    radii = [radius * stretch for radius in numbers[:2]]
    digits = 1 if abs(whole_chord) > min(radii) else 0
    return [*(round(radius, digits) for radius in radii), *numbers[2:5]]


def _whole(place: complex) -> complex:
    return complex(round(place.real), round(place.imag))
