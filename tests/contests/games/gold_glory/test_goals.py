import pytest

from characters.rules.gold_glory.check import check
from contests.games.gold_glory.goals import actions as goal_actions
from tests.contests.games.gold_glory.kit import GoldGM, adventurer, purse
from tests.kit import GM, text_of

pytestmark = pytest.mark.both_databases
TYPED = "Tame Grandad's goat"


def state(gm, goal):
    return gm.table.goals.get(pk=goal).state


def test_a_goal_shows_what_it_gives_before_it_is_taken_up(gm, pip):
    seen = gm.table.number
    gm.offer(things="A pony, A small boat")
    shown = "Find the ring 100 Gold 3 Glory A pony A small boat For the party."
    assert shown in text_of(pip.since(seen))
    assert shown in text_of(gm.get("big-screen", gm.key))


@pytest.mark.parametrize(
    ("answers", "paid"),
    [
        ({"size": ""}, (120, 1)),
        ({"size": "legendary"}, (300, 6)),
        ({"gold": 5}, (105, 3)),
        ({"gold": 0, "glory": 2}, (100, 2)),
        ({"glory": 0}, (200, 0)),
    ],
)
def test_a_goal_pays_its_size_unless_the_gm_gives_other_amounts(gm, pip, answers, paid):
    gm.complete(gm.offer(**answers), pip)
    assert purse(pip) == paid


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({"title": ""}, "We need an answer for “Goal”"),
        ({"gold": 0, "glory": 0}, "must give Gold, Glory or both"),
        ({"glory": -1}, "cannot be less than 0"),
        ({"things": "a,b,c,d,e,f"}, "5 Things at most"),
        ({"who": "nobody"}, "not one of the choices"),
    ],
)
def test_a_bad_goal_says_why(gm, pip, answers, why):
    assert why in text_of(gm.send("goal", **{"title": "Win"} | answers))
    assert not gm.table.goals.exists()


def test_those_who_share_a_goal_are_paid_once_and_everyone_sees_the_cheer(gm, pip, wren):
    ash = gm.seat_child("Ash", adventurer())
    goal = gm.offer(things="A pony")
    pip.tap("take-up-goal", pip.key, goal)
    seen = gm.table.number
    gm.complete(goal, pip, wren, pip)
    assert "That goal was paid already" in text_of(gm.complete(goal, pip, ash))
    assert [purse(each) for each in (pip, wren, ash)] == [(200, 3), (200, 3), (100, 0)]
    assert pip.hero.gold.things == ("A pony",) and not pip.hero.gold.self_given
    check(pip.hero.gold)
    assert "Goal done! Find the ring Pip, Wren each get: 100 Gold" in text_of(ash.since(seen))
    assert "200 Gold" in text_of(pip.since(seen))


def test_the_cheer_is_for_the_latest_goal_and_lasts_until_the_next_dice_land(gm, pip):
    first, second = gm.offer("First"), gm.offer("Second")
    gm.complete(second, pip)
    gm.complete(first, pip)
    assert "Goal done! First Pip gets" in pip.sees()
    gm.call(pip)
    pip.answer("throw")
    assert "Pip gets" not in pip.sees()


def test_the_owner_of_a_hero_goal_comes_ticked_to_share_it(gm, pip, wren):
    def ticked(goal):
        return gm.get("dialog", gm.key, "complete", goal=goal).context["form"]["seats"].value()

    assert ticked(gm.offer(who=wren.key)) == [wren.key]
    assert ticked(gm.offer()) == [pip.key, wren.key]


def test_awards_are_locked_once_a_goal_is_taken_up(gm, pip):
    goal = gm.offer()
    pip.tap("take-up-goal", pip.key, goal)
    assert "is locked" in text_of(gm.send("goal", query=f"goal={goal}", title="Less", gold=1))
    assert "is locked" in text_of(gm.act("drop-goal", goal))
    gm.complete(goal, pip)
    assert purse(pip) == (200, 3)


def test_a_child_never_takes_up_awards_that_they_have_not_seen(gm, pip):
    old = gm.offer(gold=7, things="A pony")
    form = gm.get("dialog", gm.key, "goal", goal=old).context["form"]
    assert [form[name].value() for name in ("gold", "glory", "things")] == [7, 3, "A pony"]
    new = gm.offer(query=f"goal={old}", size="small")
    assert "just changed that goal" in text_of(pip.tap("take-up-goal", pip.key, old))
    assert state(gm, new) == "offered"


def test_a_hero_goal_is_its_owners_to_take_up_and_give_up(gm, pip, wren):
    goal = gm.offer(who=pip.key)
    assert "Take it up" in pip.sees() and "Take it up" not in wren.sees()
    assert "for another hero" in text_of(wren.tap("take-up-goal", wren.key, goal))
    pip.tap("take-up-goal", pip.key, goal)
    assert "Ask your GM" in text_of(wren.tap("give-up-goal", wren.key, goal))
    pip.tap("give-up-goal", pip.key, goal)
    assert "That goal was given up" in text_of(gm.complete(goal, pip))
    assert purse(pip) == (100, 0)


def test_only_the_gm_gives_up_a_party_goal(gm, pip):
    goal = gm.offer()
    gm.act("gm-take-up-goal", goal)
    assert "Ask your GM" in text_of(pip.tap("give-up-goal", pip.key, goal))
    gm.act("gm-give-up-goal", goal)
    assert state(gm, goal) == "given-up"


def test_a_proposal_is_unseen_by_other_children_until_the_gm_sets_its_awards(gm, pip, wren):
    seen = gm.table.number
    pip.tap("propose-goal", pip.key, typed=TYPED, whose="party")
    wish = gm.newest_goal
    assert TYPED in pip.sees() and f"Pip asks for a party goal: {TYPED}" in gm.sees()
    for shown in (wren.page(), wren.since(seen), gm.get("big-screen", gm.key)):
        assert "goat" not in text_of(shown)
    assert "yet to say" in text_of(pip.tap("take-up-goal", pip.key, wish))
    gm.offer(TYPED, query=f"goal={wish}")
    assert f"{TYPED} 100 Gold" in wren.sees() and "asks for" not in gm.sees()


def test_a_childs_goal_is_told_in_the_log_but_kept_in_no_event(gm, pip, wren):
    pip.tap("propose-goal", pip.key, typed=TYPED)
    goal = gm.offer(TYPED, query=f"goal={gm.newest_goal}", who=pip.key)
    pip.tap("take-up-goal", pip.key, goal)
    gm.complete(goal, pip, wren)
    assert f"Pip got 100 Gold and 3 Glory for: {TYPED}" in wren.sees()
    assert "goat" not in str(list(gm.table.events.values()))


def test_a_tapped_proposal_comes_with_its_usual_size(gm, pip):
    pip.tap("propose-goal", pip.key, pick="Find the city in the clouds")
    form = gm.get("dialog", gm.key, "goal", goal=gm.newest_goal).context["form"]
    assert (form["size"].value(), form["who"].value()) == ("legendary", pip.key)


def test_a_child_has_three_proposals_at_once_and_can_withdraw_their_own(gm, pip, wren):
    assert "Tap a goal, or type" in text_of(pip.tap("propose-goal", pip.key, typed=" "))
    for title in ("One", "One", "Two", "Three"):
        assert pip.tap("propose-goal", pip.key, typed=title).status_code == 204
    assert "Wait for those first" in text_of(pip.tap("propose-goal", pip.key, typed="Four"))
    assert wren.tap("withdraw-goal", wren.key, gm.newest_goal).status_code == 404
    pip.tap("withdraw-goal", pip.key, gm.newest_goal)
    assert pip.tap("propose-goal", pip.key, typed="Four").status_code == 204


def test_a_full_board_says_so_but_a_goal_on_it_can_still_be_changed(gm, pip, monkeypatch):
    monkeypatch.setattr(goal_actions, "MOST_ON_THE_BOARD", 1)
    goal = gm.offer()
    assert "Complete or remove one" in text_of(gm.send("goal", title="More"))
    assert state(gm, gm.offer("Better", query=f"goal={goal}")) == "offered"


def test_a_hero_who_leaves_takes_their_goals_off_the_board(gm, pip, wren):
    gm.offer(who=pip.key)
    pip.tap("propose-goal", pip.key, typed=TYPED)
    gm.act("remove", pip.key)
    assert "For Pip" not in gm.sees() and TYPED not in gm.sees()


def test_words_stay_text(gm, pip):
    bold = gm.seat_child('<u>"Al', adventurer())
    gm.complete(gm.offer('<u>"x', things="<u>y"), bold)
    gm.offer("<u>z", who=bold.key)
    bold.tap("propose-goal", bold.key, typed="<u>w")
    gm.act("call-feast")
    for person in (gm, pip, bold):
        assert "<u>" not in person.page().content.decode()
    assert '<u>"Al gets' in pip.sees()


def test_a_goal_is_reached_only_through_its_own_table_and_paid_only_by_its_gm(gm, pip):
    goal, other = gm.offer(), GoldGM()
    stranger = other.seat_child("Bo", adventurer())
    assert other.complete(goal, stranger).status_code == 404
    assert stranger.tap("take-up-goal", stranger.key, goal).status_code == 404
    paying = pip.tap("dialog", gm.key, "complete", query=f"goal={goal}", seats=pip.key)
    assert paying.status_code == 404
    assert gm.complete("x", pip).status_code == gm.complete("9" * 30, pip).status_code == 404
    assert state(gm, goal) == "offered"


def test_the_other_game_has_no_goals_feasts_or_rerolls(db):
    gm = GM()
    bo = gm.seat_child("Bo")
    asked = (
        bo.tap("propose-goal", bo.key, typed="Win"),
        bo.tap("feast", bo.key, glory=1),
        bo.tap("reroll", bo.key, 1),
        gm.act("call-feast"),
    )
    assert {each.status_code for each in asked} == {404}


def test_a_goal_can_be_taken_up_with_no_script(gm, pip):
    goal = gm.offer()
    assert pip.post("take-up-goal", pip.key, goal).status_code == 302
    assert "Taken up" in pip.sees()
