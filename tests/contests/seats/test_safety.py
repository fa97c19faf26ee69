import json

import pytest

from characters.rules.distant.traits import Trait
from contests.models import Event, Seat, Table
from tests.kit import text_of

pytestmark = pytest.mark.both_databases


def type_complication(gm, child, dice, words):
    gm.call(child)
    dice.next(1, 2, 3)
    child.answer("throw")
    child.answer("complicate", typed=words)


class TestPause:
    def test_it_halts_play_for_everyone_until_the_gm_resumes(self, gm, pip, wren):
        gm.call(pip)
        wren.tap("seat-pause", wren.key)
        refusals = [pip.answer("throw"), gm.call(wren), pip.do("practice", trait="lineage")]
        assert all("The game is paused" in text_of(each) for each in refusals)
        assert pip.tap("resume", gm.key).status_code == 404
        gm.act("resume")
        pip.answer("throw")
        assert pip.roll.faces

    def test_nothing_stored_says_who_pressed_it(self, gm, pip, wren):
        def stored_after(pausing):
            before = list(Seat.objects.values()), Table.objects.values("busy_count").get()
            pausing()
            event = Event.objects.values("kind", "seat", "line", "changes", "topics").latest("pk")
            assert before == (list(Seat.objects.values()), Table.objects.values("busy_count").get())
            gm.act("resume")
            return event

        by_pip = stored_after(lambda: pip.tap("seat-pause", pip.key))
        assert by_pip == stored_after(lambda: wren.tap("seat-pause", wren.key))
        assert by_pip == stored_after(lambda: gm.act("pause"))

    def test_the_gm_can_still_remove_someone(self, gm, pip):
        gm.act("pause")
        gm.act("remove", pip.key)
        assert pip.seat.status == "removed"


class TestTypedWords:
    def test_they_reach_the_others_only_once_accepted(self, gm, pip, wren, dice):
        type_complication(gm, pip, dice, "Stinky feet")
        assert "Stinky feet" in pip.sees() and "Pip typed Stinky feet" in gm.sees()
        assert "Stinky" not in wren.page().text + wren.since(1) + gm.get("big-screen", gm.key).text
        seen = gm.table.number
        gm.act("judge-words", pip.key, words="Stinky feet", answer="yes")
        assert "Stinky feet" in wren.since(seen)

    def test_refused_words_stay_hidden_even_when_checking_stops(self, gm, pip, wren, dice):
        type_complication(gm, pip, dice, "Stinky feet")
        gm.act("judge-words", pip.key, words="Stinky feet", answer="no")
        gm.set_options(check_words=False)
        assert "Stinky" not in wren.sees() and "Pip typed" not in gm.sees()

    def test_suggested_words_need_no_check(self, gm, pip, wren, dice):
        type_complication(gm, pip, dice, "Sprained ankle")
        assert "Sprained ankle" in wren.sees()

    def test_the_gm_can_turn_the_check_off(self, gm, pip, wren, dice):
        gm.set_options(check_words=False)
        type_complication(gm, pip, dice, "Stinky feet")
        assert "Stinky feet" in wren.sees()

    def test_no_event_holds_them(self, gm, pip, dice):
        type_complication(gm, pip, dice, "Stinky feet")
        stored = json.dumps(list(Event.objects.values("line", "changes")))
        assert "Stinky" not in stored and "Pip" not in stored

    def test_they_stay_text(self, gm, pip, wren, dice):
        gm.set_options(check_words=False)
        type_complication(gm, pip, dice, "<img src=x>")
        for page in (gm.page().text, pip.page().text, wren.since(1)):
            assert "&lt;img src=x&gt;" in page and "<img src=x>" not in page


class TestNames:
    def test_a_new_name_waits_and_then_reaches_the_whole_log(self, gm, pip, wren):
        pip.post("seat-rename", pip.key, name="Boss")
        assert "Boss" not in wren.sees()
        gm.act("judge-name", pip.key, name="Boss", answer="yes")
        assert "Boss joined the table" in wren.sees() and "Pip" not in wren.sees()

    def test_the_gm_accepts_only_the_name_that_they_read(self, gm, pip, wren):
        pip.post("seat-rename", pip.key, name="Boss")
        pip.post("seat-rename", pip.key, name="Rude")
        gm.act("judge-name", pip.key, name="Boss", answer="yes")
        assert "Rude" not in wren.sees()
        gm.act("judge-name", pip.key, name="Rude", answer="no")
        assert pip.hero.name == "Pip"

    def test_the_gm_renames_a_hero(self, gm, pip, wren):
        gm.post("seat-rename", pip.key, name="Moss")
        assert "Moss joined the table" in wren.sees() and pip.hero.name == "Moss"

    def test_a_name_taken_after_leaving_never_reaches_the_table(self, gm, pip, wren):
        pip.post("seat-leave", pip.key)
        pip.post("hero-rename", pip.hero.key, name="Rude")
        assert "Rude" not in wren.sees() + gm.sees()


class TestChangingASeatedHero:
    @pytest.fixture(autouse=True)
    def edited(self, pip):
        pip.post("seat-edit", pip.key)
        pip.post("build-step", pip.hero.key, "extra-die", pick="burglary")
        path = f"/heroes/{pip.hero.key}/build/portrait/"
        pip.client.post(path, {"finish": "", "hat": "crown"}, follow=True)

    def test_the_look_changes_at_once_and_the_dice_wait(self, gm, pip):
        assert pip.hero.portrait.hat == "crown" and pip.hero.distant.dice(Trait.BURGLARY) == 1
        assert "Pip wants to change their sheet" in gm.sees()

    @pytest.mark.parametrize(("answer", "dice_then"), [("yes", 2), ("no", 1)])
    def test_the_gm_decides_and_what_was_earned_meanwhile_is_kept(self, gm, pip, answer, dice_then):
        gm.send("talent", f"seat={pip.key}", trait="burglary", name="Juggling")
        gm.act("judge-change", pip.key, stamp=pip.seat.proposal["stamp"], answer=answer)
        sheet = pip.hero.distant
        assert sheet.dice(Trait.BURGLARY) == dice_then and len(sheet.grants) == 1


class TestRemoval:
    def test_a_removed_child_sees_nothing_and_comes_back_whole(self, gm, pip, wren):
        before = pip.hero.data
        gm.act("remove", pip.key)
        gm.call(wren, title="The secret door")
        assert "Wren" not in pip.sees() and "Your hero is safe" in pip.sees()
        assert pip.get("poll", "seat", pip.key, "table", 0).status_code == 404
        assert pip.get("poll", "waiting", pip.key, "table", 0).content == b""
        gm.act("let-back", pip.key)
        assert "Wren" in pip.sees() and pip.hero.data == before

    def test_a_hero_who_changed_while_away_is_looked_at_again(self, gm, pip):
        gm.act("remove", pip.key)
        pip.post("hero-rename", pip.hero.key, name="Rude")
        gm.act("let-back", pip.key)
        assert pip.seat.is_waiting

    def test_the_gm_cannot_open_a_removed_hero(self, gm, pip):
        gm.act("remove", pip.key)
        assert gm.get("seat-card", pip.key).status_code == 404


class TestStaleAnswers:
    def test_let_in_seats_only_the_hero_that_the_gm_saw(self, gm, pip):
        for name in ("Nice", "Rude"):
            pip.post("seat-leave", pip.key)
            pip.post("hero-rename", pip.hero.key, name=name)
            pip.ask(gm.table, pip.hero)
        assert "just changed" in text_of(gm.act("let-in", pip.key, seen="0 Nice"))
        assert gm.act("let-in", pip.key, seen="0 Rude").status_code == 204

    def test_refusing_a_name_leaves_a_departed_hero_alone(self, gm, pip):
        pip.post("seat-rename", pip.key, name="Boss")
        pip.post("seat-leave", pip.key)
        gm.act("judge-name", pip.key, name="Boss", answer="no")
        assert pip.hero.name == "Boss"

    def test_refused_words_stay_hidden_after_leaving_and_joining_again(self, gm, pip, wren, dice):
        type_complication(gm, pip, dice, "Stinky feet")
        gm.act("judge-words", pip.key, words="Stinky feet", answer="no")
        pip.post("seat-leave", pip.key)
        pip.ask(gm.table, pip.hero)
        gm.act("let-in", pip.key)
        assert "Stinky" not in wren.sees()
