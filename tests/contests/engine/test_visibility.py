import re

import pytest
from django.db import transaction

from tests.kit import GM

# A CSRF token is masked afresh for each page, and stamps and who is here depend on the time.
UNSTEADY = re.compile(r'\b[A-Za-z0-9]{64}\b|data-(here|stamp)="[^"]*"')


def all_that_players_get(gm, child, seen):
    older = child.get("older", "seat", child.key, 10**6)
    pages = [child.page(), older, gm.get("big-screen", gm.key)]
    return "\n".join([*(page.text for page in pages), child.since(seen), child.since(10**6)])


def sent_over_a_roll(gm, children, dice, faces, **call):
    """Every byte that the children are sent. The roll is then rolled back, and so are its ids."""
    pip, seen, sent = children[0], gm.table.number, []
    with transaction.atomic():
        assert gm.call(pip, **call).status_code == 204
        for step in ("pick", "throw", "keep"):
            dice.waiting = list(faces)
            reply = pip.answer(step)
            sent += [str(reply.headers), reply.text]
            sent += [all_that_players_get(gm, child, seen) for child in children]
        assert pip.seat.rolls.filter(state="settled").exists()
        transaction.set_rollback(True)
    return UNSTEADY.sub("", "\n".join(sent)).splitlines()


# Each pair of calls differs only in its secret, and gives the same verdict.
@pytest.mark.sqlite_only(reason="PostgreSQL does not use a rolled-back id again.")
@pytest.mark.django_db
@pytest.mark.parametrize(
    ("game", "call", "secret", "values"),
    [
        ("distant", {"hidden": True}, "difficulty", (19, 20)),
        ("distant", {"hidden": True, "kind": "extended"}, "difficulty", (19, 20)),
        ("distant", {"difficulty": 10}, "secret", (11, 13)),
        ("gold", {"hidden": True, "skill": "fight"}, "need", (3, 4)),
        ("gold", {"need": 2, "skill": "fight"}, "secret", (1, 2)),
    ],
)
def test_players_are_sent_the_same_whatever_the_secret(dice, game, call, secret, values):
    gm = GM(game)
    children = gm.seat_child("Pip"), gm.seat_child("Wren")
    faces = (3, 3, 3) if game == "distant" else (6, 2, 2, 2, 2)

    def sent(**changes):
        return [
            sent_over_a_roll(gm, children, dice, faces, **call | {secret: value} | changes)
            for value in values
        ]

    first, second = sent()
    assert first == second
    if "hidden" in call:
        first, second = sent(hidden=False)
        assert first != second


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
    assert "dragon" not in all_that_players_get(gm, pip, seen)


def test_the_big_screen_has_no_controls(gm, pip):
    gm.call(pip, kind="extended")
    page = gm.get("big-screen", gm.key).text
    assert "Pip" in page and "<form" not in page and "<a " not in page
    assert gm.table.invite not in page
