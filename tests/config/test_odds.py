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


def test_gold_odds_for_three_even_dice(odds):
    assert odds("gold --dice 3 --skill 2 --need 2 --json") == {
        "bands": {
            "Critical success": 1 / 8,
            "Success": 3 / 8,
            "Miss": 3 / 8,
            "Critical miss": 1 / 8,
        },
        "success": 1 / 2,
    }


def test_obstacle_odds_for_the_capture_in_the_rules(odds):
    line = "obstacle --dice 4 --bonus 5 --skill 2 --base 2 --approach capture --threat 3"
    figures = odds(f"{line} --json")
    # Of 512 throws, 31 are critical successes, 225 successes, 255 misses and 1 a critical miss.
    assert (figures["need"], figures["success"]) == (5, 1 / 2)
    assert figures["mean_loss"] == 3 * (225 + 2 * 255 + 3) / 512
    assert "Mean loss, before Protection 4.32" in odds(line)


def test_a_long_shot_is_not_rounded_to_never(odds):
    assert "Either success <0.01%" in odds("gold --dice 8 --skill 0 --need 8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "distant"),
        ("distant --dice 3", "--difficulty"),
        ("distant --dice lots --difficulty 10", "not a whole number"),
        ("distant --dice 0 --difficulty 10", "at least 1 die"),
        ("distant --dice 3 --difficulty 31", "5 to 30"),
        ("distant --dice 3 --difficulty 10 --losing-line 40", "30 or 35"),
        ("gold --dice 9 --skill 2 --need 2", "0 to 8"),
        ("gold --dice 3 --bonus -1 --skill 2 --need 2", "Bonus"),
        ("gold --dice 3 --skill 5 --need 2", "0 to 4"),
        ("obstacle --dice 3 --skill 2 --base 2 --approach tickle --threat 3", "capture"),
        ("obstacle --dice 3 --skill 2 --base 2 --approach capture --threat 0", "Threat"),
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
