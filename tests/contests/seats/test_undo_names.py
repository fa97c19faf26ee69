from tests.contests.games.gold_glory.kit import GoldGM, adventurer
from tests.kit import text_of


def test_undo_names_what_was_bought_and_by_whom(db, dice):
    gm = GoldGM()
    kay = gm.seat_child("Kay", adventurer())
    kay.do("buy", item="healing-potion")
    bought = text_of(gm.log()[-1].wording.sentence)
    assert "Kay" in bought and "potion" in bought and bought in text_of(gm.undo())
