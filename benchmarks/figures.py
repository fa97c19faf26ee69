"""Turning timings into figures, and printing them."""

import argparse
import json
import os
import platform
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

Figures = dict[str, Any]


def median_ms(seconds: Sequence[float]) -> float | None:
    return round(1000 * median(seconds), 3) if seconds else None


def spread(seconds: Sequence[float]) -> Figures:
    ranked = sorted(seconds)
    tail = {f"p{part}_ms": median_ms(ranked[len(ranked) * part // 100 :][:1]) for part in (95, 99)}
    return {"count": len(ranked), "p50_ms": median_ms(ranked), **tail}


def ratio(one: float | None, other: float | None) -> float | None:
    return round(one / other, 2) if one is not None and other else None


def machine() -> Figures:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "cores": os.cpu_count(),
        "load_before": round(os.getloadavg()[0], 1),
    }


def between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return whole_number


def show(figures: Figures, *, as_json: bool) -> None:
    print(json.dumps(figures) if as_json else "\n".join(_lines(figures)))


def _lines(figures: Figures, indent: str = "") -> list[str]:
    lines = []
    for name, value in figures.items():
        if isinstance(value, dict) and value:
            lines += [f"{indent}{name}:", *_lines(value, f"{indent}  ")]
        else:
            lines.append(f"{indent}{name}: {value}")
    return lines
