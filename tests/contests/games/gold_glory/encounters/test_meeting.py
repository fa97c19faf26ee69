import pytest

from tests.contests.games.gold_glory.encounters.kit import done, lines, refusal, say
from tests.kit import GM, text_of


def test_the_dialog_shows_the_bestiary_and_suggests_a_base(gm, pip, wren):
    page = gm.get("dialog", gm.key, "obstacle").content.decode()
    assert page.partition("A foe of your own")[0].count("art/cast/") == 14
    preview = text_of(gm.act("dialog-preview", "obstacle", wolf=2))
    assert "Suggested base: 3. Total Threat: 4." in preview
    assert "Capture 6" in preview


def test_a_blank_base_follows_the_party(gm, pip):
    gm.meet(goblin=3)
    assert gm.obstacle.base == 4
    done(gm.rule("call-off"))
    gm.seat_child("Wren")
    gm.meet(goblin=3, base="")
    assert gm.obstacle.base == 3
    done(gm.rule("call-off"))
    gm.meet(goblin=3, base=1)
    assert gm.obstacle.base == 1


def test_a_typed_foe_stays_text_and_has_a_picture(gm, pip):
    gm.meet(name="<b>Imp {0} %s", threat=2, count=2, fight=True)
    assert [(foe.name, foe.threat) for foe in gm.fight.foes] == [("<b>Imp {0} %s", 2)] * 2
    done(gm.rule("dismiss-foe", 0))
    page = pip.page().content.decode()
    assert "cast/mystery" in page
    assert "&lt;b&gt;Imp {0} %s 1 is out" in page
    assert "<b>Imp" not in page


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({}, "Pick at least one foe"),
        ({"goblin": 40, "rat": 1}, "40 foes at most"),
        ({"goblin": -1}, "cannot be less than 0"),
        ({"name": "Imp", "threat": 7}, "cannot be more than 6"),
        ({"goblin": 1, "base": 9}, "cannot be more than 8"),
    ],
)
def test_bad_answers_name_the_cause(gm, pip, answers, cause):
    assert cause in refusal(gm.send("obstacle", **answers))
    assert not gm.state.foes


def test_an_ambushed_party_must_fight(gm, pip):
    gm.meet(wolf=1, ambush="foes")
    assert (gm.obstacle, gm.fight.is_ambush_round, gm.fight.turn) == (None, True, "foes")


def test_a_party_that_ambushes_gets_a_die(gm, pip):
    gm.meet(wolf=1, ambush="heroes")
    done(say(pip, "approach", approach="extermination"))
    assert [each["key"] for each in pip.roll.terms["fixed"]] == ["ambush"]


def test_one_encounter_at_a_time_and_none_without_heroes(gm):
    assert "Nobody is here" in refusal(gm.send("obstacle", rat=1))
    gm.seat_child()
    gm.meet(rat=1)
    assert "Finish these foes first" in refusal(gm.send("obstacle", bat=1))


def test_the_party_sees_five_cards_and_the_big_screen_has_no_controls(gm, pip, wren):
    gm.meet(goblin=3)
    big_screen = gm.get("big-screen", gm.key)
    for seen in (lines(pip), text_of(big_screen)):
        assert "Goblin ×3" in seen
        assert "Scare them off Make them run away. 2 hits · Very likely (89%)" in seen
        assert "Capture Catch them with no harm done. 6 hits" in seen
    assert b"cast/goblin" in big_screen.content
    assert b"<form" not in big_screen.content


GM_ROUTES = [
    ("gm-approach",),
    ("set-base",),
    ("grant-idea",),
    ("end-with-spell", "nobody"),
    ("gm-take-loss",),
    ("to-fight",),
    ("aim", 1),
    ("end-turn", 1),
    ("dismiss-foe", 0),
    ("call-off",),
    ("put-away-encounter",),
]


def test_players_are_refused_what_is_the_gms(gm, pip, wren, planned):
    before, encounter = gm.everything(), gm.encounter
    taps = [pip.tap(route, gm.key, encounter, *more) for route, *more in GM_ROUTES]
    taps += [pip.tap("march", gm.key, 0, turns=1), pip.tap("gm-halt", gm.key, 0)]
    taps += [pip.tap("dialog", gm.key, "obstacle", rat=1)]
    taps += [pip.tap("offer", wren.key, encounter, what="mana", way="intention")]
    assert {each.status_code for each in taps} == {404}
    assert gm.everything() == before


def test_nothing_moves_during_a_pause(gm, pip, wren, planned):
    done(gm.act("pause"))
    assert "paused" in refusal(say(wren, "help-out"))
    assert "paused" in refusal(gm.rule("call-off"))


def test_the_other_game_has_no_clock_or_foes(db):
    gm = GM()
    pip = gm.seat_child()
    taps = [gm.act("march", 0, turns=1), gm.act("gm-halt", 0), gm.send("obstacle", rat=1)]
    taps += [pip.get("aid-cards", pip.key), pip.tap("aid", pip.key, 0)]
    assert {each.status_code for each in taps} == {404}
