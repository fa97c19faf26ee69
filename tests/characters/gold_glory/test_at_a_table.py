"""The same pages and deeds, as a table serves them: with a setting and no request."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.http import urlencode

from characters import portraits
from characters.actions.deeds import attempt
from characters.display.gold_glory import PAGES
from characters.display.sheets import page_context
from characters.models import Hero, plain
from characters.rules.gold_glory import day, goals
from characters.rules.gold_glory.awards import Awards
from characters.setting import ALONE, Setting
from tests.characters.gold_glory.playing import ready, veteran
from tests.characters.rules.gold_glory.heroes import refused

PLAYER = Setting(at_table=True)
GM = replace(PLAYER, by_gm=True)
FIGHT = replace(PLAYER, fighting=True)


def hero_of(sheet):
    hero = Hero(game="gold", name="Pip", looks=plain(portraits.surprise(Random(1))))
    hero.sheet = sheet
    return hero


def do(sheet, setting, slug, **data):
    return attempt(hero_of(sheet), setting, slug, "0", QueryDict(urlencode(data)))


def shown(sheet, setting, slug="sheet", **flags):
    context = page_context(hero_of(sheet), setting, slug)
    return render_to_string(PAGES[slug].template, context | flags)


@pytest.mark.parametrize("slug", ["new-day", "heal"])
def test_only_the_gm_may(slug):
    hurt = day.harm(ready("knight"), 1)
    with refused("GM"):
        do(hurt, PLAYER, slug, amount=1)
    assert do(hurt, GM, slug, amount=1).sheet.endurance == 16
    assert f"/do/{slug}/" not in shown(hurt, PLAYER)
    assert f"/do/{slug}/" in shown(hurt, GM)


@pytest.mark.parametrize("slug", ["take-up", "complete", "give-up", "feast", "take-back-award"])
def test_own_goals_wait(slug):
    with refused("At a table, your GM"):
        do(ready("knight"), GM, slug)


def test_own_goals_are_read_only():
    page = shown(goals.take_up(ready("knight"), "Win the cup", Awards(5)), PLAYER, "goals")
    assert "Win the cup" in page
    assert "<form" not in page


@pytest.mark.parametrize("slug", ["cast", "use-item", "use-move"])
def test_a_fight_is_played_at_the_table(slug):
    hurt = day.harm(ready("healer"), 5)
    with refused("Go to the table"):
        do(hurt, FIGHT, slug, spell="small", item="healing-potion", move="patch-up")
    assert f"/do/{slug}/" in shown(hurt, PLAYER)
    assert f"/do/{slug}/" not in shown(hurt, FIGHT)


@pytest.mark.parametrize("slug", ["unequip", "sell"])
def test_armour_stays_on_in_a_fight(slug):
    with refused("cannot change armour"):
        do(ready("knight"), FIGHT, slug, item="light-armour")


def test_the_tables_prices_and_fatigue_rule():
    sheet, table = ready("knight", glory=9), replace(PLAYER, prices={"move": 7}, fatigue=False)
    assert "Get it for 7 Glory" in shown(sheet, table, "glory")
    assert do(sheet, table, "train", offer="move:charge").sheet.glory == 2
    assert "It tires you" not in shown(sheet, table, "shop")


def test_typed_words_stay_out_of_the_story():
    bought = do(ready("spy", glory=2), PLAYER, "train", offer="specialization:talk", typed="Puns")
    undone = do(bought.sheet, PLAYER, "take-back", line=len(bought.sheet.ledger) - 1)
    assert bought.typed == ("Puns",)
    assert bought.story == "spent 2 Glory on a specialization in Talk"
    assert undone.story == "took back buying a specialization in Talk"


def test_a_still_sheet_has_no_controls_or_ids_and_a_nested_one_no_h1():
    page = shown(veteran(), GM, still=True, within=True)
    assert "Berry Picker" in page
    assert not re.findall(r"<(?:form|button|input|a|summary|h1)\b| id=", page)


@pytest.mark.parametrize("slug", PAGES)
def test_every_control_has_an_id_of_its_own(slug):
    page = shown(veteran(), ALONE, slug)
    tags = re.findall(r"<(?:button|input|a|summary)\b[^>]*>", page)
    ids = Counter(re.search(r' id="([^"]+)"', tag)[1] for tag in tags if "hidden" not in tag)
    assert set(ids.values()) == {1}


def test_the_gm_sees_vitals_and_which_awards_were_self_given():
    own = goals.complete(goals.take_up(ready("wizard", glory=2), "Nap", Awards(gold=7)), 0)
    context = {"hero": hero_of(day.harm(own, 3))}
    lines = render_to_string("characters/gold_glory/ledger_lines.html", context)
    marked = [line for line in lines.split("<li>") if "Self-given" in line]
    assert ["Nap" in line for line in marked] == [True]
    assert "<form" not in lines
    vitals = render_to_string("contests/gold_glory/vitals.jinja", context, using="jinja2")
    assert re.findall(r"</svg>([\d/]+)", vitals) == ["11/14", "9/9", "32", "2"]
