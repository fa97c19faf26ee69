import pytest

from tests.kit import text_of

pytestmark = pytest.mark.both_databases


def test_a_purchase_that_a_roll_has_used_is_the_gms_to_take_back(gm, pip):
    gm.call(pip)
    pip.answer("throw")
    pip.answer("keep")

    def buy():
        pip.do("buy", item="light-armour")
        return len(pip.hero.gold.ledger) - 1

    assert pip.do("take-back", line=buy()).status_code == 200
    line = buy()
    gm.call(pip)
    pip.answer("throw")
    assert "You have rolled since" in text_of(pip.do("take-back", line=line))
    query = f"version={pip.hero.version}"
    assert gm.tap("seat-deed", pip.key, "take-back", query=query, line=line).status_code == 200
