import pytest

from tests.contests.storybook.kit import Reader


@pytest.fixture
def child(db, dice):
    return Reader()
