"""What the GM saves in one tab is not lost to a save from another."""

from random import Random

import pytest

from characters.site.merging import merged
from contests import limits
from tests.contests.lobby.kit import gm_of_each_game, press  # noqa: F401
from tests.kit import text_of


def test_notes_saved_from_two_tabs_are_both_kept(gm):
    gm.act("notes", notes="The miller")
    first, second = gm.page(), gm.page()
    press(gm, first, "Save notes", notes="The miller\nis a dragon")
    press(gm, second, "Save notes", notes="The miller\nowns a goat")
    assert gm.table.notes == "The miller\nis a dragon\nowns a goat"


def test_notes_too_long_to_join_are_refused_and_the_stored_ones_stay(gm):
    for letter in "abc":
        reply = gm.act("notes", was="", notes=letter * (limits.NOTES_LENGTH - 1))
    assert "too long" in text_of(reply) and set(gm.table.notes) == {"a", "b", "\n"}


@pytest.mark.parametrize(
    ("was", "stored", "typed", "expected"),
    [
        ("", "a", "b", "a b"),
        ("a b", "a b", "b", "b"),
        ("a b c", "a c", "a b c d", "a c d"),
        ("a b c", "x b c", "a b y", "x b y"),
        ("a b", "a x", "a y", "a x y"),
        ("a b", "a", "a y", "a y"),
        # A save is sent again, because its answer was lost.
        ("a", "a b", "a b", "a b"),
        ("a", "a mil", "a miller", "a miller"),
    ],
)
def test_merging_lines(was, stored, typed, expected):
    lines = ("\n".join(each.split()) for each in (was, stored, typed))
    assert merged(*lines).split() == expected.split()


def test_no_new_line_is_ever_lost_and_no_line_that_both_kept():
    chance = Random(1)

    def edited(lines, tab):
        kept = [line for line in lines if chance.random() < 0.7]
        for count in range(chance.randrange(4)):
            kept.insert(chance.randint(0, len(kept)), chance.choice([f"{tab} {count}.", ""]))
        return kept

    for _ in range(500):
        was = [f"old {count}." for count in range(chance.randrange(6))]
        stored, typed = edited(was, "one"), edited(was, "two")
        wanted = {*stored, *typed} - {*was} | {*stored} & {*typed}
        result = merged(*map("\n".join, (was, stored, typed))).splitlines()
        assert sorted(filter(None, result)) == sorted(filter(None, wanted))


def test_settings_in_a_second_tab_change_only_what_was_changed_there(gm):
    first, second = (gm.get("table-options", gm.key) for _ in range(2))
    own = {"losing_line": 35} if gm.game == "distant" else {"move": 7}
    press(gm, first, "Save", name="The New Mill", locked="on", check_words="", **own)
    before = gm.table.options
    press(gm, second, "Save", real_dice="on")
    table = gm.table
    assert (table.name, table.locked) == ("The New Mill", True)
    assert vars(table.options) == vars(before) | {"real_dice": True}
