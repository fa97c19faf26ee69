"""Lays an adventure out as a map: a row for each step along the way, and lines between them."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean
from textwrap import wrap
from typing import NamedTuple

from contests.rules.adventures import ways
from contests.rules.adventures.shape import Adventure, Scene
from contests.stage.drawing import place_url
from contests.stage.records import CAMPFIRE

# A scene's box, the room for a line that passes between boxes, and the gaps around them.
WIDTH, HEIGHT, LANE, ACROSS, DOWN = 104, 76, 8, 8, 26
# A row and an id. A line that skips a row has a spot there, under the id of the scene it leads to.
Spot = tuple[int, str]


class Box(NamedTuple):
    x: int
    y: int
    number: int
    scene: Scene
    picture: str
    lines: list[str]


class Map(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    # SVG paths. Those that lead `back` up the map are drawn dashed.
    onward: list[str]
    back: list[str]


def map_of(adventure: Adventure) -> Map:
    links, row_of = ways.links(adventure), _rows(adventure)
    joins = dict.fromkeys(
        pair
        for id, onward in links.items()
        for to in onward
        for pair in pairwise([(row_of[id], id), *_spots_to(to, row_of[id], row_of[to])])
    )
    middle, width = _across(row_of, list(joins))
    at = {id: (middle[row, id], _top(row)) for id, row in row_of.items()}
    boxes = [_box(*at[scene.id], number, scene) for number, scene in enumerate(adventure.scenes, 1)]
    onward = [_line(middle[a], middle[b], a[0], passes=row_of[b[1]] != b[0]) for a, b in joins]
    back = [_loop(at[id], at[to]) for id in links for to in links[id] if row_of[to] <= row_of[id]]
    return Map(width, _top(max(row_of.values())) + HEIGHT + ACROSS, boxes, onward, back)


def _rows(adventure: Adventure) -> dict[str, int]:
    """Each scene lies below all that lead to it, except where a way goes round."""
    links, row_of = ways.links(adventure), {scene.id: 0 for scene in adventure.scenes}
    placed: set[str] = set()
    for id in ways.in_story_order(adventure):
        placed.add(id)
        for to in set(links[id]) - placed:
            row_of[to] = max(row_of[to], row_of[id] + 1)
    return row_of


def _spots_to(id: str, start: int, end: int) -> list[Spot]:
    return [(row, id) for row in range(start + 1, end + 1)]


def _across(row_of: dict[str, int], joins: list[tuple[Spot, Spot]]) -> tuple[dict[Spot, int], int]:
    """The middle of each spot, as near as may be to those above it, and the map's width."""
    above: dict[Spot, list[Spot]] = {(row, id): [] for id, row in row_of.items()}
    for start, end in joins:
        above.setdefault(end, []).append(start)
    rows = defaultdict(list)
    for spot in above:
        rows[spot[0]].append(spot)
    room = {spot: ACROSS + (WIDTH if row_of[spot[1]] == spot[0] else LANE) for spot in above}
    width = max(sum(map(room.__getitem__, spots)) for spots in rows.values()) + 2 * DOWN
    middle: dict[Spot, int] = {}
    for _row, spots in sorted(rows.items()):
        left = (width - sum(map(room.__getitem__, spots))) // 2
        for spot in sorted(spots, key=lambda s: fmean([middle[a] for a in above[s]] or [width])):
            middle[spot], left = left + room[spot] // 2, left + room[spot]
    return middle, width


def _top(row: int) -> int:
    return ACROSS + row * (HEIGHT + DOWN)


def _box(x: int, y: int, number: int, scene: Scene) -> Box:
    shown, lines = (
        scene.picture or CAMPFIRE,
        wrap(str(scene.title), 16, max_lines=2, placeholder="…"),
    )
    return Box(x - WIDTH // 2, y, number, scene, place_url(shown.place, shown.night), lines)


def _line(start: int, end: int, row: int, *, passes: bool) -> str:
    y, half = _top(row) + HEIGHT, DOWN // 2
    return f"M{start} {y}C{start} {y + half} {end} {y + half} {end} {y + DOWN}v{HEIGHT * passes}"


def _loop(start: tuple[int, int], end: tuple[int, int]) -> str:
    (x1, y1), (x2, y2) = ((x + WIDTH // 2, y + HEIGHT // 2) for x, y in (start, end))
    out = max(x1, x2) + DOWN + ACROSS
    return f"M{x1} {y1 + 12}C{out} {y1 + 12} {out} {y2 - 12} {x2} {y2 - 12}l8 -6m-8 6l8 6"
