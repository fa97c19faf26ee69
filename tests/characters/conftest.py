import pytest

from tests.kit import Person


@pytest.fixture
def child(db):
    return Person()


@pytest.fixture
def hero(child):
    return child.make_hero()
