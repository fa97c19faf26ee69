import time

from contests.background import A_DAY, SystemClock


def test_nothing_is_erased_for_a_day_after_the_clock_leaps_ahead(monkeypatch):
    wall, steady, clock = time.time(), time.monotonic(), SystemClock()

    def is_trusted(after_days, wrong_by_days):
        monkeypatch.setattr(time, "monotonic", lambda: steady + after_days * A_DAY)
        monkeypatch.setattr(time, "time", lambda: wall + (after_days + wrong_by_days) * A_DAY)
        return clock.is_trusted()

    assert is_trusted(3, 0) and is_trusted(4, -2)
    assert not is_trusted(5, 365) and not is_trusted(5.9, 365)
    assert is_trusted(6.1, 365)
