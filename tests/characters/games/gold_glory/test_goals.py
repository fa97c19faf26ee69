import pytest

from tests.characters.games.gold_glory.playing import ready


def test_a_goal_is_paid_once_and_earns_one_feast(child):
    child.plays(ready("knight")).does("take-up", title="<b>Win</b>", size="worthy", thing="A pony")
    child.does("complete", goal=0)
    child.is_refused("complete", "paid already", goal=0)
    assert "Pay 50 Gold for 2 Glory" in child.page("goals")
    child.does("feast", glory=2)
    child.is_refused("feast", "Finish a goal", glory=1)
    assert (child.sheet.gold, child.sheet.glory, child.sheet.things) == (60, 5, ("A pony",))
    ledger = child.page("ledger")
    assert ledger.count(">Self-given<") == 2
    assert "Goal done: &lt;b&gt;Win" in ledger


def test_an_award_tapped_by_mistake_is_taken_back_while_unspent(child):
    child.plays(ready("knight")).does("take-up", title="Win", size="worthy")
    child.does("complete", goal=0)
    child.does("train", offer="move:charge")
    child.is_refused("take-back-award", "3 more Glory", line=4)
    child.does("take-back", line=5)
    child.does("take-back-award", line=4)
    assert (child.sheet.gold, child.sheet.glory, child.sheet.goals[0].is_open) == (10, 0, True)


def test_a_goal_that_was_given_up_pays_nothing(child):
    child.plays(ready("knight")).does("take-up", title="Win", size="small")
    child.does("give-up", goal=0)
    child.is_refused("complete", "gave that goal up", goal=0)


@pytest.mark.parametrize(
    ("slug", "data", "cause"),
    [
        ("take-up", {"title": "  ", "size": "small"}, "We need an answer"),
        ("take-up", {"title": "x" * 121, "size": "small"}, "120 letters at most"),
        ("take-up", {"title": "Win", "size": "vast"}, "not one of the choices"),
        ("complete", {"goal": -1}, "no such goal"),
        ("give-up", {"goal": 7}, "no such goal"),
        ("feast", {"glory": 1}, "You need 15 more Gold"),
        ("feast", {"glory": 3}, "more than 2"),
        ("take-back-award", {"line": 4}, "A GM gave you that"),
        ("take-back-award", {"line": 99}, "cannot be taken back"),
    ],
)
def test_bad_input_says_why_and_changes_nothing(child, slug, data, cause):
    child.plays(ready("knight", glory=1)).is_refused(slug, cause, **data)


def test_a_hero_alone_plays_by_the_latest_numbers(child):
    child.plays(ready("knight", glory=20))
    child.does("take-up", title="Map the Crystal Caves", size="worthy")
    assert child.does("complete", goal=0) == "You did it! You get 100 Gold and 3 Glory."
    assert "60 Gold" not in child.page("goals")
    child.does("train", offer="skill:fight:3")
    assert child.sheet.ledger[-1].glory == -12
