"""Obstacles, a march and a fight in a real browser. Real dice make every outcome certain."""

from random import Random

import pytest
from playwright.sync_api import expect

from characters import files, portraits
from characters.models import Hero, plain
from tests.contests.games.gold_glory.encounters.kit import DULL, HIT, in_heavy_armour, ready
from tests.contests.games.gold_glory.kit import adventurer
from tests.journeys import steps
from tests.journeys.checks import assert_usable
from tests.journeys.steps import button, dialog, enter_dice, keep, send

PHONE, HALF_A_LAPTOP = (320, 640), (640, 720)


def tap(page, name, **options):
    steps.tap(page, name, **options)
    expect(page.locator(".htmx-request")).to_have_count(0)


def bring(gm, child, invite, name, sheet):
    hero = Hero(game="gold", name=name, looks=plain(portraits.surprise(Random(name))))
    hero.sheet = sheet
    saved = {"name": "hero.json", "mimeType": "application/json", "buffer": files.to_bytes(hero)}
    child.goto("/heroes/load/")
    child.locator("input[type=file]").set_input_files(saved)
    tap(child, "Load")
    expect(child.get_by_role("heading", name=name)).to_be_visible()
    child.goto(invite)
    tap(child, "Ask to join")
    steps.let_in(gm, child)


def meet(gm, *foes, ambushed=False):
    tap(gm, "Meet foes")
    for foe in foes:
        button(dialog(gm), f"{foe} Threat").click()
    if ambushed:
        gm.get_by_label("The party is ambushed").check()
    else:
        expect(dialog(gm)).to_contain_text("Suggested base")
    send(gm)


def roll(child, hits):
    expect(button(child, "Roll", exact=True)).to_be_in_viewport()
    tap(child, "Use real dice")
    enter_dice(child, lambda count: [HIT] * hits + [DULL] * (count - hits))


def own(child):
    return child.get_by_role("region", name="Your hero")


def foes(page):
    return page.get_by_role("region", name="Foes", exact=True)


def pass_an_obstacle(gm, pip, wren):
    meet(gm, "Goblin", "Goblin", "Goblin")
    expect(button(pip, "Capture")).to_be_in_viewport()
    expect(pip.get_by_text("Listen to the story")).to_be_hidden()
    assert_usable(gm, pip)
    tap(pip, "Lightning strike")
    expect(button(gm, "Lightning strike")).to_contain_text("Pip picks this")
    tap(gm, "Lightning strike")
    tap(wren, "I will help")
    tap(wren, "Keep it ready")
    expect(wren.get_by_text("You have 2 Mana ready")).to_be_visible()
    tap(pip, "I will lead")
    pip.get_by_label("Spell scroll").check()
    tap(pip, "Use it now")
    expect(pip.get_by_role("log")).to_contain_text("Pip uses Spell scroll.")
    assert_usable(wren)
    roll(pip, hits=3)
    expect(button(pip, "Keep it", exact=True)).to_be_in_viewport()

    # Each hero has offered their one thing, so hindsight is the GM's to give.
    gm.get_by_text("A clever idea, a spell").click()
    gm.get_by_label("One more real die").select_option("6")
    tap(gm, "roll one more die")
    expect(pip.get_by_role("status")).to_contain_text("4 hits")
    keep(pip)
    expect(foes(wren)).to_contain_text("Wren did not need Mana")
    expect(button(pip, "We agree")).to_be_in_viewport()
    tap(pip, "Take more")
    expect(wren.get_by_text("Pip takes 3")).to_be_visible()
    assert_usable(pip)
    tap(wren, "We agree")
    expect(own(pip)).to_contain_text("15/18 Endurance")


def spend_in_hindsight(gm, pip, wren):
    meet(gm, "Giant rat")
    tap(gm, "Scare them off")
    tap(pip, "I will lead")
    roll(pip, hits=1)
    tap(wren, "the party loses less")
    expect(own(wren)).to_contain_text("7/9 Mana")
    keep(pip)
    expect(foes(wren)).to_contain_text("The party scares them off!")


def march_until_a_faint(gm, wren):
    tap(gm, "March", exact=True)
    expect(own(wren)).to_contain_text("12/12 Endurance")
    expect(gm.get_by_role("region", name="Exploring")).to_contain_text("Turn 6")
    gm.get_by_label("Turns to march").fill("30")
    tap(gm, "March", exact=True)
    expect(gm.get_by_text("The clock stops at turn 24.")).to_be_visible()
    assert_usable(gm, wren)
    tap(wren, "Faint")
    expect(own(wren)).to_contain_text("6/7 Endurance")
    expect(wren.get_by_role("heading", name="Flop!")).to_be_in_viewport()


def win_a_fight(gm, pip, wren):
    meet(gm, "Wolf", ambushed=True)
    expect(button(gm, "Foes attack!")).to_be_in_viewport()
    assert_usable(gm)
    tap(gm, "Foes attack!")
    roll(pip, hits=0)
    keep(pip)
    expect(own(pip)).to_contain_text("11/18 Endurance")
    expect(button(pip, "Attack Wolf")).to_be_in_viewport()
    assert_usable(pip, wren)
    tap(pip, "Attack Wolf")
    roll(pip, hits=2)
    keep(pip)
    expect(foes(gm)).to_contain_text("5 of 8")
    wren.get_by_text("Big spell").click()
    tap(wren, "Hit Wolf")
    roll(wren, hits=2)
    keep(wren)
    for page in (gm, pip, wren):
        expect(foes(page).get_by_text("The party wins the fight!")).to_be_visible()


@pytest.mark.slow
def test_two_heroes_pass_obstacles_march_until_a_faint_and_win_a_fight(new_page):
    gm, pip, wren = new_page(), new_page(*PHONE), new_page(*HALF_A_LAPTOP, color_scheme="dark")
    invite = steps.open_table(gm, steps.GOLD)
    steps.set_option(gm, "Children may tap in real dice")
    bring(gm, pip, invite, "Pip", adventurer("light-weapon", "spell-scroll", "healing-potion"))
    bring(gm, wren, invite, "Wren", in_heavy_armour(ready("wizard")))
    pass_an_obstacle(gm, pip, wren)
    spend_in_hindsight(gm, pip, wren)
    march_until_a_faint(gm, wren)
    win_a_fight(gm, pip, wren)


@pytest.mark.slow
def test_a_half_played_obstacle_survives_the_server_being_killed(new_page, start_server):
    server = start_server()
    gm, wren = new_page(base_url=server.url), new_page(*HALF_A_LAPTOP, base_url=server.url)
    invite = steps.open_table(gm, steps.GOLD)
    steps.set_option(gm, "Children may tap in real dice")
    bring(gm, wren, invite, "Wren", ready("wizard"))
    meet(gm, "Wolf")
    tap(wren, "Capture")
    tap(wren, "Keep it ready")
    expect(wren.get_by_text("You have 2 Mana ready")).to_be_visible()
    roll(wren, hits=0)
    expect(button(wren, "Keep it", exact=True)).to_be_in_viewport()

    server.kill()
    server.start()
    gm.reload()
    tap(gm, "Keep it for them")
    tap(gm, "We agree")
    expect(own(wren)).to_contain_text("12/14 Endurance")
    expect(own(wren)).to_contain_text("7/9 Mana")


def test_a_spell_on_the_sheet_is_rolled_at_the_table(new_page):
    gm, wren = new_page(), new_page(320, 640)
    bring(gm, wren, steps.open_table(gm, steps.GOLD), "Wren", ready("wizard"))
    for then in ("Never mind", "Roll"):
        steps.tap(wren, "My sheet")
        steps.tap(wren, "Big spell")
        expect(wren.get_by_role("heading", name="Wren, roll Magic!")).to_be_in_viewport()
        steps.tap(wren, then, exact=True)
        expect(wren.get_by_role("heading", name="Wren, roll Magic!")).to_have_count(0)
    steps.keep(wren)
    expect(steps.place(gm, "Wren")).to_contain_text("7/9")
