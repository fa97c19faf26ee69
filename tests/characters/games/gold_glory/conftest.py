import pytest

from characters.rules import dice
from tests.characters.games.gold_glory.playing import Child


@pytest.fixture
def child(client, db):
    return Child(client)


@pytest.fixture
def dice_show(monkeypatch):
    """The faces that the next dice will land on."""

    def load(*faces):
        left = iter(faces)
        monkeypatch.setattr(dice, "throw", lambda count, _: tuple(next(left) for _ in range(count)))

    return load
