import pytest

from tests.contests.games.gold_glory.kit import GoldGM, adventurer


@pytest.fixture
def gm(db, dice):
    return GoldGM()


@pytest.fixture
def pip(gm):
    return gm.seat_child("Pip", adventurer())


@pytest.fixture
def wren(gm, pip):
    return gm.seat_child("Wren", adventurer())
