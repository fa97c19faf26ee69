import json
import sys

import pytest

from config.command import main


@pytest.fixture
def odds(capsys):
    def run(line):
        assert main(["odds", *line.split()]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in line else " ".join(printed.split())

    return run


@pytest.mark.parametrize(
    ("pool", "difficulty", "simple", "won", "tells", "exchanges"),
    [
        (2, 10, 0.1667, 0.0753, 0.0140, 4.511),
        (4, 15, 0.4437, 0.3973, 0.3697, 4.801),
        (7, 30, 0.3052, 0.1710, 0.6692, 2.299),
    ],
)
def test_distant_odds_match_the_rules(odds, pool, difficulty, simple, won, tells, exchanges):
    figures = odds(f"distant --dice {pool} --difficulty {difficulty} --json")
    assert figures["success"] == pytest.approx(simple, abs=1e-4)
    assert figures["extended"] == pytest.approx(
        {"won": won, "player_tells": tells, "mean_exchanges": exchanges}, abs=5e-4
    )
    assert list(figures["bands"])[::7] == ["Amazing success", "Huge miss"]
    assert sum(figures["bands"].values()) == pytest.approx(1)


def test_a_later_losing_line_helps_the_hero(odds):
    line = "distant --dice 7 --difficulty 30 --json"
    assert odds(f"{line} --losing-line 35")["extended"]["won"] > odds(line)["extended"]["won"]


def test_the_table_gives_percentages(odds):
    table = odds("distant --dice 2 --difficulty 10")
    assert "Narrow success 16.67%" in table
    assert "Extended contest won 7.53%" in table


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "distant"),
        ("distant --dice 3", "--difficulty"),
        ("distant --dice lots --difficulty 10", "not a whole number"),
        ("distant --dice 0 --difficulty 10", "at least 1 die"),
        ("distant --dice 3 --difficulty 31", "5 to 30"),
        ("distant --dice 3 --difficulty 10 --losing-line 40", "30 or 35"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, line, cause):
    assert main(["odds", *line.split()]) == 2
    printed = capsys.readouterr()
    [message] = printed.err.splitlines()
    assert cause in message
    assert not printed.out


def test_odds_need_neither_django_nor_a_data_folder(hearthroll, tmp_path):
    command = (sys.executable, "-X", "importtime", "-m", "config.command")
    result = hearthroll("odds", "distant", "--dice", 3, "--difficulty", 10, command=command)
    assert "62.50%" in result.stdout
    assert "django" not in result.stderr
    assert not list(tmp_path.iterdir())
