"""Every adventure that we ship can be finished on one device, whatever is tapped."""

import re
from random import Random

import pytest

from characters.site.games import game_of
from tests.contests.adventures.kit import OURS
from tests.contests.live.test_any_steps import Screen
from tests.contests.storybook.kit import stored
from tests.pages import words_in

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("key", OURS)
def test_the_first_button_reaches_the_end_and_never_speaks_of_a_gm(child, key):
    (hero,) = child.new_heroes(OURS[key].game)
    for page in child.begin(key, hero).pages():
        assert not re.findall(r".{20}\bGM\b", words_in(page.tree.find(".//main")))
    assert len(stored(hero).sheet.won_alone) >= 1
    game_of(hero).check(stored(hero).sheet)


@pytest.mark.parametrize("heroes", [1, 3])
@pytest.mark.parametrize("key", OURS)
def test_random_taps_never_stick(child, luck, key, heroes):
    """Some taps are on a page that has been turned since, as from a second tab."""
    chance, party = Random(f"{luck} {key} {heroes}"), child.new_heroes(OURS[key].game, heroes)
    screen, old = Screen(child.begin(key, *party), "storybook", child.key), []

    def pick(page):
        old.append(chance.choice(page.buttons))
        return chance.choice(old[-4:]) if chance.random() < 0.15 else old[-1]

    for _page in child.pages(pick):
        assert not (faults := screen.faults()), f"after {old[-1:]}\n{faults}"
    for hero in party:
        assert stored(hero).sheet.won_alone
        game_of(hero).check(stored(hero).sheet)


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_random_taps_and_undo_together_never_stick(child, luck, game):
    chance = Random(f"{luck} {game}")
    child.new_heroes(game, 2)
    screen = Screen(child.sit_together(), "storybook", child.key)

    def pick(page):
        if chance.random() < 0.1:
            child.tap("undo", child.key)
            assert not (faults := screen.faults()), faults
        return chance.choice(child.look().buttons)

    for _page in child.pages(pick):
        assert not (faults := screen.faults()), faults
    assert child.table.events.filter(kind="undo").exists()
