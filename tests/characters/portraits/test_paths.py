import pytest

from characters.portraits.paths import rounded


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("M10.2 20.7L15.1 18.9", "m10 21l5-2"),
        ("M1 1H5.2V7.9h-2v-1", "m1 1l4 0l0 7l-2 0l0-1"),
        ("M1 1 4 5m1 1 2 2", "m1 1l3 4m1 1l2 2"),
        ("M0 0c.6.6 1.2-.7 3.1 14", "m0 0c1 1 1-1 3 14"),
        ("M0 0c.6.6 1.2-.7 3.1 4", "m0 0l3 4"),
        ("M0 0a50 50 0 1 1 3 4", "m0 0a50 50 0 1 1 3 4"),
        ("M5 5l10 0ZM7 7", "m5 5l10 0zm2 2"),
    ],
)
def test_a_path_becomes_whole_steps(path, expected):
    assert rounded(path) == expected


def test_small_steps_still_arrive():
    assert rounded("M0 0l.4 0 .4 0 .4 0 .4 0 .4 0") == "m0 0l0 0l1 0l0 0l1 0l0 0"


def test_a_half_circle_stays_a_half_circle():
    assert rounded("M0 0a10.7 10.7 0 0 1 21.4 0") == "m0 0a10.5 10.5 0 0 1 21 0"
