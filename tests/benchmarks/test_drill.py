"""The fault drill in short, and proof that it notices each kind of damage."""

from dataclasses import replace

import pytest

from benchmarks.faults.drilling import drill, report
from benchmarks.faults.judging import faults
from benchmarks.faults.records import Stored
from benchmarks.rig import rigged

pytestmark = [pytest.mark.xdist_group("drill"), pytest.mark.slow, pytest.mark.both_databases]
KILLS = 3


@pytest.fixture(scope="module")
def rig():
    with rigged() as ready:
        yield ready


@pytest.fixture(scope="module")
def drilled(rig):
    return drill(rig, KILLS, tables=2)


@pytest.fixture(scope="module")
def damaged(rig, drilled):
    keys = [table.key for table in drilled.tables]
    return rig.ask("tests.benchmarks.damage", keys, dict[str, list[Stored]])


def test_nothing_is_lost_when_the_server_is_killed(rig, drilled):
    figures = report(rig, drilled)
    assert figures["faults"] == []
    assert figures["server_errors"] == 0, rig.product.output
    assert figures["kills"] == KILLS
    assert figures["taps"]["retried"] >= KILLS
    assert figures["trades"]
    assert all(table.shown for table in drilled.tables if table.screens_at)
    adventures = [table for table in drilled.tables if table.story]
    assert len(adventures) == 2 + figures["stories_with_no_gm"] >= 4
    assert sum(bool(table.prizes) for table in adventures) >= 3


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("lose_a_roll", "was shown, and is gone"),
        ("change_a_face", "changed: roll"),
        ("double_a_roll", "doubled:"),
        ("lose_an_event", "gap: the events"),
        ("lose_a_trade", "trades written"),
        ("change_a_price", "where the prices come to"),
        ("lose_a_scene", "lost in the story"),
        ("double_an_outcome", "doubled in the story"),
        ("double_a_scene_with_no_gm", "doubled in the story"),
        ("lose_an_outcome_with_no_gm", "lost in the story"),
        ("double_a_payment", "doubled as a prize"),
        ("lose_a_star_with_no_gm", "lost as a prize: “a star”"),
    ],
)
def test_damage_to_the_database_is_found(drilled, damaged, damage, fault):
    pairs = zip(drilled.tables, damaged[damage], strict=True)
    assert fault in "\n".join(found for pair in pairs for found in faults(*pair))


def test_a_screen_left_behind_is_found(rig, drilled):
    table = drilled.tables[0]
    (stored,) = rig.inside("audit", [table.key], list[Stored])
    seen = replace(table, screens_at=[stored.number - 1, *table.screens_at[1:]])
    assert faults(seen, stored) == [f"behind: 1 screens are not at event {stored.number}"]
