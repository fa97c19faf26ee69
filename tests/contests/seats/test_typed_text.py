"""Whatever is typed stays text, on every page and in every push."""

import pytest

from tests.kit import GM, text_of

pytestmark = pytest.mark.both_databases
NAME, TITLE, IDEA, TROUBLE = (f"<u>\"{word}' &amp; %s" for word in ("N", "T", "I", "C"))


def everything_sent(gm, child):
    desk = gm.get("poll", "gm", gm.key, "table", 10**6)
    sent = gm.page().text + desk.text + child.page().text + child.since(10**6)
    assert "<u>" not in sent and '&gt;"' not in sent
    return text_of(sent)


@pytest.mark.parametrize(
    ("game", "what", "call"),
    [("distant", "athletics", {}), ("gold", "athletics", {"skill": "athletics", "need": 2})],
)
def test_a_name_an_idea_and_a_title_through_a_whole_roll(db, game, what, call):
    gm = GM(game)
    child, _other = gm.seat_child(NAME), gm.seat_child()
    child.tap("seat-idea", child.key, what=what, words=IDEA)
    assert IDEA in everything_sent(gm, child)
    gm.call(child, title=TITLE, **call)
    assert f"{NAME}, roll Athletics! {TITLE}" in everything_sent(gm, child)
    for step in ("throw", "keep"):
        child.answer(step)
        assert f"{TITLE}: {NAME} rolled" in everything_sent(gm, child)


def test_a_complication(gm, pip, dice):
    gm.call(pip)
    dice.next(1, 2, 3)
    pip.answer("throw")
    pip.answer("complicate", typed=TROUBLE)
    assert f"took a Complication: {TROUBLE}" in everything_sent(gm, pip)
