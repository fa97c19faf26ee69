import json
import subprocess
import sys
from pathlib import Path

from benchmarks.simulated import distant
from benchmarks.simulated.report import PARTIES, Row, table

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "balance.py"


def test_a_seed_gives_the_same_figures_in_another_process():
    command = [sys.executable, SCRIPT, "--seed", "3", "--runs", "2", "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    rows = [Row(**row) for row in printed["rows"]]
    ours = [row for row in rows if row.game == distant.GAME]
    assert ours == list(distant.rows(3, 2)) != list(distant.rows(4, 2))
    assert {row.party for row in rows} == set(PARTIES)


def test_the_latest_numbers_give_everyone_a_go_and_an_easier_default_call():
    rows = {(row.case, row.numbers, row.party): row for row in distant.rows(1, 40)}
    sheep, call = "four Traits at 10, with a Talent", "the default call"
    assert rows[sheep, "first", 4].no_turn > 0.6 and rows[sheep, "latest", 4].no_turn < 0.45
    assert rows[call, "first", 6].won + 0.08 < rows[call, "latest", 6].won


def test_the_table_has_a_heading_for_each_case():
    assert table([Row("Tag", "a chase", "first", 4, 0.5, 3.25, 8, 0.951)]).splitlines() == [
        "Tag: a chase",
        "  numbers  party   won  rolls   taps  no turn",
        "  first        4   50%    3.2    8.0      95%",
    ]
