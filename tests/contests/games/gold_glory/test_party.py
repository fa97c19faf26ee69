import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.rules.gold_glory import goals
from characters.rules.gold_glory.awards import GOAL_SIZES
from tests.contests.games.gold_glory.kit import adventurer, purse
from tests.kit import Child, text_of


def feast(child, glory):
    return child.tap("feast", child.key, glory=glory)


def test_a_feast_is_earned_by_a_goal_called_by_the_gm_and_had_once(gm, pip, wren):
    assert "Nobody has earned a Feast" in text_of(gm.act("call-feast"))
    gm.complete(gm.offer(), pip)
    assert "no Feast right now" in text_of(feast(pip, 2))
    seen = gm.table.number
    gm.act("call-feast")
    assert "Pay 50 Gold for 2 Glory" in text_of(pip.since(seen))
    assert "Pay 25" not in wren.sees() and "Can still feast: Pip " in gm.sees()
    assert "cannot be more than 2" in text_of(feast(pip, 3))
    feast(pip, 2)
    for child in (pip, wren):
        assert "One Feast for each goal" in text_of(feast(child, 1))
    assert (purse(pip), purse(wren)) == ((150, 5), (100, 0))
    assert not pip.hero.gold.self_given


def test_a_hero_with_too_little_gold_is_told_how_much_more_a_feast_needs(gm):
    ash = gm.seat_child("Ash", adventurer("heavy-weapon", "ranged-weapon"))
    gm.complete(gm.offer(gold=0), ash)
    gm.act("call-feast")
    assert "You need 5 more Gold" in ash.sees()
    assert "You need 5 more Gold" in text_of(feast(ash, 1))


def test_the_gm_gives_gold_and_things_once_and_never_glory(gm, pip, wren):
    gift = {"seats": pip.key, "gold": 30, "things": "A pony", "title": "Sell the map"}
    for _ in range(2):
        gm.send("award", once="abc", glory=5, **gift)
    assert (purse(pip), purse(wren)) == ((130, 0), (100, 0))
    assert "A reward! Sell the map Pip gets: 30 Gold A pony" in wren.sees()


def test_a_thing_can_be_given_alone_and_earns_no_feast(gm, pip):
    assert "Give some Gold" in text_of(gm.send("award", seats=pip.key, gold=0, title="Luck"))
    gm.send("award", seats=pip.key, gold=0, things="A dragon's egg", title="Luck")
    assert list(pip.hero.gold.things) == ["A dragon's egg"] and not pip.hero.gold.has_feast
    assert "From the GM: Luck" in text_of(pip.get("seat-page", pip.key, "ledger"))


def test_harm_stops_at_0_and_the_next_hit_takes_a_hero_out(gm, pip, wren):
    gm.send("harm", seats=[pip.key, wren.key], amount=30)
    assert "Wren lost 18 Endurance" in pip.sees()
    gm.send("harm", seats=pip.key, amount=1)
    assert pip.hero.gold.taken_out and not wren.hero.gold.taken_out
    assert "taken out already" in text_of(gm.send("harm", seats=pip.key, amount=1))
    gm.send("heal", seats=pip.key, amount=4)
    assert "4/18 Endurance" in pip.sees()


def test_healing_the_unhurt_says_why_not(gm, pip):
    assert "full already" in text_of(gm.send("heal", seats=pip.key, amount=1))


def test_a_new_day_rests_the_whole_party_and_ends_a_feast(gm, pip, wren, dice):
    gm.complete(gm.offer(), pip)
    gm.act("call-feast")
    rested = [child.hero.data for child in (pip, wren)]
    gm.send("harm", seats=[pip.key, wren.key], amount=3)
    gm.call(pip)
    dice.next(1, 1, 1)
    pip.answer("throw")
    pip.answer("reroll")
    assert "Your GM says when" in text_of(pip.do("new-day"))
    gm.send("new-day")
    assert [child.hero.data for child in (pip, wren)] == rested
    assert not gm.table.feasting


def test_the_gm_sees_self_given_awards_at_the_door(gm):
    sheet = goals.complete(goals.take_up(adventurer(), "Be great", GOAL_SIZES["legendary"]), 0)
    child = Child()
    child.ask(gm.table, child.make_hero("Bo", "gold", sheet))
    assert "1 award was self-given Goal done: Be great Self-given" in gm.sees()


def test_a_table_sets_its_prices_in_glory(gm, pip):
    gm.complete(gm.offer(), pip)
    assert "You need 9 more Glory" in text_of(pip.do("train", offer="skill:sneak:3"))
    gm.set_options(skill=1, fatigue=False)
    pip.do("train", offer="skill:sneak:3")
    assert purse(pip) == (200, 0) and not gm.table.options.fatigue
    form = gm.get("table-options", gm.key).context["form"]
    assert (form["skill"].value(), form["move"].value()) == (1, None)
    refused = gm.post("table-options", gm.key, name="Mill", move=21)
    assert "cannot be more than 20" in text_of(refused)


def test_a_pause_halts_goals_and_awards(gm, pip):
    goal = gm.offer()
    gm.act("pause")
    for response in (pip.tap("take-up-goal", pip.key, goal), gm.complete(goal, pip)):
        assert "The game is paused" in text_of(response)


def test_undo_takes_back_each_action_in_turn(gm, pip, wren):
    def now():
        table = gm.table
        board = list(table.goals.order_by("pk").values())
        return pip.hero.data, wren.hero.data, board, table.feasting, table.stage

    both = [pip.key, wren.key]
    pip.tap("propose-goal", pip.key, typed="Fly")
    wish = gm.newest_goal
    gm.call(pip)
    steps = (
        lambda: pip.answer("throw"),
        lambda: gm.offer("Fly high", query=f"goal={wish}"),
        lambda: pip.tap("take-up-goal", pip.key, gm.newest_goal),
        lambda: gm.complete(gm.newest_goal, pip, wren),
        lambda: gm.act("call-feast"),
        lambda: feast(pip, 2),
        lambda: gm.act("end-feast"),
        lambda: gm.offer(),
        lambda: gm.act("gm-take-up-goal", gm.newest_goal),
        lambda: gm.act("gm-give-up-goal", gm.newest_goal),
        lambda: gm.offer(),
        lambda: gm.act("drop-goal", gm.newest_goal),
        lambda: gm.send("award", seats=both, gold=5, things="A hat", title="Luck"),
        lambda: gm.send("harm", seats=both, amount=5),
        lambda: gm.send("heal", seats=both, amount=2),
        lambda: gm.send("new-day"),
    )
    history = []
    for step in steps:
        history.append(now())
        step()
        assert now() != history[-1]
    for before in reversed(history):
        gm.undo()
        assert now() == before


def test_a_goal_that_was_paid_by_mistake_can_be_undone_and_paid_to_others(gm, pip, wren):
    goal = gm.offer()
    gm.complete(goal, pip)
    gm.undo()
    assert "Pip gets" not in wren.sees()
    gm.complete(goal, wren)
    assert (purse(pip), purse(wren)) == ((100, 0), (200, 3))


@pytest.mark.parametrize("look", [lambda gm, pip: gm.page(), lambda gm, pip: pip.page()])
def test_more_heroes_and_goals_cost_a_screen_no_more_queries(gm, pip, look):
    def queries():
        with CaptureQueriesContext(connection) as made:
            look(gm, pip)
        return len(made)

    gm.complete(gm.offer(), pip)
    few = queries()
    for name in ("Ash", "Bo", "Cy"):
        gm.offer(who=gm.seat_child(name, adventurer()).key)
    assert queries() == few


def test_the_push_of_a_roll_does_not_read_the_goals(gm, pip):
    gm.complete(gm.offer(), pip)
    gm.call(pip)
    seen = gm.table.number
    with CaptureQueriesContext(connection) as made:
        pip.answer("throw")
        assert "hit" in pip.since(seen)
    assert not [each for each in made if "contests_goal" in each["sql"]]
