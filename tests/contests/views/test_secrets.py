import re

import pytest

from tests.kit import GM, text_of


def all_that_players_get(gm, child, seen):
    older = child.get("older", "seat", child.key, 10**6)
    pages = [child.page(), older, gm.get("big-screen", gm.key)]
    return "\n".join([*(page.text for page in pages), child.since(seen), child.since(10**6)])


def play(difficulty, dice, **secrets):
    """Everything that two children are sent over a roll that is a Big miss against 19 to 23."""
    gm = GM()
    pip, wren = gm.seat_child("Pip"), gm.seat_child("Wren")
    seen, sent = gm.table.number, []
    gm.call(pip, difficulty=difficulty, **secrets)
    for step in ("pick", "throw", "keep"):
        dice.waiting = [3, 3, 3]
        pip.answer(step)
        sent += [all_that_players_get(gm, child, seen) for child in (pip, wren)]
    assert "Big miss" in sent[-1]
    return re.sub(
        r'(href|action|hx-\w+|value|id|for|data-(?!announce)[\w-]+)=("[^"]*"|\'.*?\')',
        "",
        "".join(sent),
    )


@pytest.mark.django_db
@pytest.mark.parametrize("kind", ["simple", "extended"])
def test_players_are_sent_the_same_whatever_the_hidden_difficulty(dice, kind):
    assert play(19, dice, hidden=True, kind=kind) == play(20, dice, hidden=True, kind=kind)
    assert play(19, dice, kind=kind) != play(20, dice, kind=kind)


@pytest.mark.django_db
def test_players_are_sent_the_same_whatever_the_secret_modifier(dice):
    assert play(10, dice, secret=11) == play(10, dice, secret=13)


def test_the_gm_sees_what_is_hidden(gm, pip, dice):
    gm.call(pip, difficulty=17, hidden=True, secret=2)
    dice.next(3, 3, 3)
    pip.answer("throw")
    assert "Target 19 Difficulty 17, Secret +2" in gm.sees() and "9 against 19" in gm.sees()
    assert "The target is a secret Big miss" in pip.sees()


def test_notes_are_the_gms_alone(gm, pip):
    seen = gm.table.number
    gm.act("notes", notes="The miller\nis a dragon")
    assert "is a dragon" in gm.sees()
    assert "dragon" not in text_of(all_that_players_get(gm, pip, seen))


def test_the_big_screen_has_no_controls(gm, pip):
    gm.call(pip, kind="extended")
    page = gm.get("big-screen", gm.key).text
    assert "Pip" in page and "<form" not in page and "<a " not in page
    assert gm.table.invite not in page
