import re
import time
from unittest.mock import patch

from contests import limits
from tests.kit import text_of


def cheer(child, kind="go"):
    return child.tap("cheer", child.key, cheer=kind)


def heard(child):
    return re.findall(r'data-cheer="(\w+)" data-from="(\d+)"', child.since(0))


def test_a_cheer_reaches_the_others_and_is_not_stored(gm, pip, wren):
    before = gm.table.number
    assert cheer(pip).status_code == 204
    assert heard(wren) == [("go", str(pip.seat.pk))]
    assert gm.table.number == before


def test_a_child_waits_a_moment_between_cheers(gm, pip, wren):
    now = time.monotonic()
    with patch("contests.live.cheers.time") as clock:
        clock.monotonic.return_value = now
        cheer(pip), cheer(wren, "hug")
        assert "again in a moment" in text_of(cheer(pip, "wow"))
        assert [kind for kind, _ in heard(wren)] == ["go", "hug"]
        clock.monotonic.return_value = now + limits.SECONDS_BETWEEN_CHEERS + 1
        assert heard(wren) == []
        assert cheer(pip, "wow").status_code == 204


def test_only_our_own_cheers_can_be_sent(gm, pip, wren):
    assert "do not know that cheer" in text_of(cheer(pip, '"><b>'))
    assert heard(wren) == []


def test_the_gm_can_switch_them_off_and_a_pause_stops_them(gm, pip, wren):
    assert "You can do it!" in pip.sees()
    gm.set_options(cheers_off=True)
    assert "You can do it!" not in pip.sees() and "switched cheers off" in text_of(cheer(pip))
    gm.set_options(), gm.act("pause")
    assert "paused" in text_of(cheer(pip)) and heard(wren) == []
