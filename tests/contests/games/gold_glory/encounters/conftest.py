import pytest

from contests.models import Table
from tests.contests.games.gold_glory.encounters.kit import Host, done, ready, say
from tests.contests.games.gold_glory.kit import adventurer


@pytest.fixture
def gm(db, dice):
    """A table that plays by the first release's numbers. Some modules use a new table instead."""
    host = Host()
    Table.objects.filter(key=host.key).update(chosen_options={})
    return host


@pytest.fixture
def pip(gm):
    """Might 4, Agility 3, Fight 2, Endurance 18, Damage 2 and no armour."""
    return gm.seat_child("Pip", adventurer("light-weapon", "spell-scroll", "healing-potion"))


@pytest.fixture
def wren(gm, pip):
    """Wits 5, Agility 3, Magic 2, Endurance 14, Mana 9, a scroll and a move that rolls again."""
    return gm.seat_child("Wren", ready("wizard"))


@pytest.fixture
def planned(gm, pip, wren):
    """Pip leads a Rout of three goblins: 4 dice, for 3 hits."""
    gm.meet(goblin=3)
    done(say(wren, "approach", approach="extermination"))
    done(say(pip, "lead"))


@pytest.fixture
def brawl(gm, pip, wren):
    """Two goblins, each with Endurance 3, Guard 1 and Damage 2, then an ogre with 12, 2 and 5."""
    gm.meet(goblin=2, ogre=1, fight=True)
