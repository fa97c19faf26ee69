import pytest

from characters.site import chance
from tests.kit import GM, LoadedDice


@pytest.fixture
def dice(monkeypatch):
    monkeypatch.setattr(chance, "source", loaded := LoadedDice())
    return loaded


@pytest.fixture
def gm(db, dice):
    return GM()


@pytest.fixture
def pip(gm):
    return gm.seat_child("Pip")


@pytest.fixture
def wren(gm, pip):
    return gm.seat_child("Wren")
