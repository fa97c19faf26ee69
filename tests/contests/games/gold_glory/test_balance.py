"""The tuned numbers on sheets, goals and calls: at a new table, at an old one, and in between."""

import pytest

from characters.games.gold_glory.builder.draft import OWN, answers_for
from characters.models import Hero, plain
from characters.rules.gold_glory import check
from contests.models import Table
from tests.contests.games.gold_glory.kit import adventurer, purse
from tests.kit import Child, text_of

# As the first release stored them, whenever a GM saved Settings.
USUAL_THEN = {"skill": 2, "attribute": 3, "move": 3, "specialization": 2}


def make_old(gm, **options):
    Table.objects.filter(key=gm.key).update(chosen_options=options)


def take_new_numbers(gm, times=1):
    """Ticks the box in Settings, and sends the prices as the form shows them."""
    form = gm.get("table-options", gm.key).context["form"]
    shown = {name: form[name].value() or "" for name in USUAL_THEN}
    for _ in range(times):
        gm.set_options(new_numbers=True, **shown)


def paid_for_sneak(gm, child):
    gm.complete(gm.offer(glory=20), child)
    before = child.hero.gold.glory
    child.do("train", offer="skill:sneak:3")
    return before - child.hero.gold.glory


def usual_need(gm):
    return gm.get("dialog", gm.key, "call").context["form"]["need"].value()


def test_a_new_table_has_the_new_numbers(gm, pip):
    assert usual_need(gm) == 1
    assert "Worthy 100 Gold, 3 Glory" in text_of(gm.get("dialog", gm.key, "goal"))
    gm.complete(gm.offer(size="worthy"), pip)
    assert purse(pip) == (200, 3)
    assert paid_for_sneak(gm, pip) == 12


def test_an_old_table_keeps_the_old_numbers_through_a_visit_to_settings(gm, pip):
    make_old(gm)
    gm.set_options()
    assert usual_need(gm) == 2
    gm.complete(gm.offer(size="worthy"), pip)
    assert purse(pip) == (160, 3)
    assert paid_for_sneak(gm, pip) == 6


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize(
    ("stored", "price"), [({}, 12), (USUAL_THEN, 12), (USUAL_THEN | {"skill": 3}, 9)]
)
def test_the_new_skill_price_replaces_any_but_the_gms_own(gm, pip, stored, price, times):
    make_old(gm, prices=stored)
    take_new_numbers(gm, times)
    assert usual_need(gm) == 1
    assert paid_for_sneak(gm, pip) == price


def test_a_gm_may_choose_the_old_price_at_a_new_table(gm, pip):
    gm.set_options(skill=2)
    assert gm.get("table-options", gm.key).context["form"]["skill"].value() == 2
    assert paid_for_sneak(gm, pip) == 6


def test_what_began_before_the_new_numbers_keeps_its_old_ones(gm, pip):
    make_old(gm)
    paid_for_sneak(gm, pip)
    bought, goal = len(pip.hero.gold.ledger) - 1, gm.offer("Map the caves", size="worthy")
    take_new_numbers(gm)
    form = gm.get("dialog", gm.key, "goal", goal=goal).context["form"]
    assert form["gold"].value() == 60
    pip.do("take-back", line=bought)
    assert purse(pip) == (160, 20)
    gm.complete(goal, pip)
    assert purse(pip) == (220, 23)
    check.check(pip.hero.gold)


def test_the_shop_gives_the_tables_own_intervals_for_armour(gm, pip):
    def shop():
        return text_of(pip.get("seat-page", pip.key, "shop"))

    assert "every 3 turns, until you rest. In a fight, you lose 1 Endurance every 4" in shop()
    make_old(gm)
    assert "every turn, until you rest. In a fight, you lose 1 Endurance every 2" in shop()


def test_so_does_the_builder_for_a_hero_made_from_its_invite(gm):
    def gear_cards():
        child = Child()
        key = child.post("invite-make", gm.table.invite).url.split("/")[2]
        answers = answers_for(adventurer().choices, ("heavy-armour",)) | {"start": OWN}
        hero = Hero.objects.get(key=key)
        hero.draft |= plain(answers | {"packed": False})
        hero.save()
        return text_of(child.get("build-step", key, "gear"))

    assert "every 3 turns, until you rest" in gear_cards()
    make_old(gm)
    assert "every turn, until you rest" in gear_cards()
