import pytest

from contests import limits
from contests.models import Goal, Prepared, Roll
from tests.contests.games.gold_glory.kit import GoldGM
from tests.kit import GM, text_of
from tests.pages import parse, words_in

pytestmark = pytest.mark.both_databases


def save(gm, query="", **answers):
    usual = {"trait": "burglary", "difficulty": 17, "kind": "simple", "title": "The moon vault"}
    return gm.send("call", query, later="yes", **usual | answers)


@pytest.fixture
def saved(gm):
    assert save(gm, hidden="on", also=["lineage"]).status_code == 204
    return Prepared.objects.get()


def start(gm, prepared, **data):
    return gm.act("start-prepared", prepared.pk, **data)


def test_a_call_saved_at_an_empty_table_starts_for_everyone_seated(gm, saved):
    assert "Nobody is seated yet" in text_of(start(gm, saved))
    children = [gm.seat_child("Pip"), gm.seat_child("Wren")]
    assert not Roll.objects.exists()
    start(gm, saved)
    for child in children:
        terms = child.roll.terms
        assert (terms["traits"], terms["difficulty"]) == (["burglary", "lineage"], 17)
        assert terms["hidden"]
        assert child.roll.title == "The moon vault"


def test_the_dialog_opens_at_an_empty_table_and_only_saves(gm):
    page = text_of(gm.get("dialog", gm.key, "call", later="yes"))
    assert "Save for later" in page
    assert "Send" not in page


def test_wrong_answers_are_not_saved_and_not_lost(gm):
    response = save(gm, difficulty=99)
    assert "cannot be more than 30" in text_of(response)
    assert b"The moon vault" in response.content
    assert not Prepared.objects.exists()


def test_saving_and_starting_happen_once_for_a_double_tap(gm, pip):
    save(gm, once="saving"), save(gm, once="saving")
    prepared = Prepared.objects.get()
    start(gm, prepared, once="first"), start(gm, prepared, once="first")
    assert Roll.objects.count() == 1
    start(gm, prepared, once="second")
    assert Roll.objects.count() == 2


def test_adjusting_opens_with_the_saved_answers_and_sends_to_whom_the_gm_picks(
    gm, pip, wren, saved
):
    form = gm.get("dialog", gm.key, "call", prepared=saved.pk).context["form"]
    assert (form["difficulty"].value(), form["hidden"].value()) == (17, True)
    answers = {"trait": "burglary", "difficulty": 8, "kind": "simple"}
    gm.send("call", f"prepared={saved.pk}", seats=[wren.key], **answers)
    assert (pip.roll, wren.roll.terms["difficulty"]) == (None, 8)
    assert "The moon vault Played" in gm.sees()


def test_saving_an_adjusted_one_replaces_it(gm, pip, saved):
    save(gm, f"prepared={saved.pk}", difficulty=9, title="The sun vault")
    start(gm, Prepared.objects.get())
    assert (pip.roll.title, pip.roll.terms["difficulty"]) == ("The sun vault", 9)
    assert not pip.roll.terms["hidden"]


def test_undo_takes_back_a_start_even_after_it_is_removed(gm, pip, saved):
    start(gm, saved)
    gm.undo()
    assert pip.roll is None
    assert "Played" not in gm.sees()
    start(gm, saved)
    gm.act("remove-prepared", saved.pk)
    assert "moon" not in str(list(Prepared.objects.values()))
    assert "taken back" in text_of(gm.undo())
    assert pip.roll is None


def test_a_removed_one_is_gone_and_cannot_start(gm, pip, saved):
    gm.act("remove-prepared", saved.pk)
    assert not Prepared.objects.exists()
    assert start(gm, saved).status_code == 204
    assert pip.roll is None


def test_there_is_a_limit(gm, saved, monkeypatch):
    monkeypatch.setattr(limits, "SAVED_FOR_LATER", 1)
    assert "can keep 1 things for later" in text_of(save(gm))
    assert save(gm, f"prepared={saved.pk}").status_code == 204


def test_a_pause_stops_starting_but_not_saving(gm, pip, saved):
    gm.act("pause")
    assert save(gm).status_code == 204
    assert "paused" in text_of(start(gm, saved))


def test_other_dialogs_cannot_be_saved(gm):
    assert "cannot be saved" in text_of(gm.send("ready-made", later="yes"))


def test_another_table_cannot_reach_it(gm, saved):
    other = GM()
    child = other.seat_child()
    start(other, saved), other.act("remove-prepared", saved.pk)
    assert "moon" not in other.get("dialog", other.key, "call", prepared=saved.pk).content.decode()
    assert child.roll is None
    assert Prepared.objects.get().title == "The moon vault"
    assert child.tap("start-prepared", other.key, saved.pk).status_code == 404


def test_nothing_prepared_reaches_a_player_or_the_big_screen(gm, pip):
    seen = gm.table.number
    save(gm), gm.act("load-adventure")
    secrets = ("moon vault", "Morning Bell", "Hunt for clues", "pyjamas", "prepared")
    assert all(secret in gm.page().content.decode() for secret in secrets)
    shown = [pip.page(), gm.get("big-screen", gm.key), pip.get("older", "seat", pip.key, 999)]
    shown += [gm.get("poll", "screen", gm.key, "table", number) for number in (0, seen)]
    pages = [each.content.decode() for each in shown] + [pip.since(0), pip.since(seen)]
    assert not [secret for secret in secrets for page in pages if secret in page]


def test_a_plain_form_saves_too(gm):
    answers = {"trait": "burglary", "difficulty": 10, "kind": "simple", "later": "yes"}
    assert gm.post("dialog", gm.key, "call", **answers).status_code == 302
    assert "Start A roll" in gm.sees()


def test_a_roll_saved_for_one_hero_calls_only_that_hero(gm, pip, wren):
    gm.call(wren, title="Owl riddle", later="yes")
    assert "Owl riddle Wren" in gm.sees()
    saved = gm.table.prepared.get().pk
    gm.act("start-prepared", saved)
    assert (pip.roll, wren.roll.title) == (None, "Owl riddle")
    gm.act("remove", wren.key)
    assert "Tap Adjust to pick others" in text_of(gm.act("start-prepared", saved))
    assert pip.roll is None


def test_adjusting_shows_the_secrets_and_modifiers_that_were_saved(gm, pip):
    def open_folds(**answers):
        gm.call(pip, later="yes", **answers)
        page = gm.get("dialog", gm.key, "call", prepared=gm.table.prepared.latest("pk").pk)
        return [words_in(each[0]) for each in parse(page.text).iterfind(".//details[@open]")]

    assert open_folds() == []
    assert open_folds(secret=5) == open_folds(hidden=True) == ["Secrets"]
    assert open_folds(clever_plan=True) == ["Modifiers"]


@pytest.mark.parametrize("has_left", [False, True])
def test_a_goal_saved_for_one_hero_is_theirs_while_they_are_here(db, dice, has_left):
    gm = GoldGM()
    pip, _wren = gm.seat_child("Pip"), gm.seat_child("Wren")
    gm.send("goal", title="Tame a yak", who=pip.key, later="yes")
    if has_left:
        pip.post("seat-leave", pip.key)
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert Goal.objects.get().owner_id == (None if has_left else pip.seat.pk)
