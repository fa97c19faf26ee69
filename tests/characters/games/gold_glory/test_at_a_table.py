"""The same pages and actions, as a table serves them."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import msgspec
import pytest
from django.template.loader import render_to_string
from django.test import RequestFactory

from characters import portraits
from characters.models import Hero, plain
from characters.rules.gold_glory import day, goals
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.spells import Spell
from characters.sheets.display import page_context
from characters.sheets.values import ALONE, Circumstances, SheetFact
from characters.sheets.views import outcome_of
from characters.site.games import game_of
from tests.characters.games.gold_glory.playing import ready, veteran
from tests.characters.rules.gold_glory.heroes import refused

pytestmark = pytest.mark.both_databases
GOLD = game_of("gold")
PLAYER = Circumstances(at_table=True)
GM = replace(PLAYER, by_gm=True)
FIGHT = replace(PLAYER, fighting=True)


def hero_of(sheet):
    hero = Hero(game="gold", name="Pip", looks=plain(portraits.surprise(Random(1))))
    hero.sheet = sheet
    return hero


def do(sheet, circumstances, slug, **data):
    return outcome_of(
        RequestFactory().post("/?version=0", data), hero_of(sheet), circumstances, slug
    )


def shown(sheet, circumstances, slug="sheet", **flags):
    context = page_context(hero_of(sheet), circumstances, slug)
    return render_to_string(GOLD.pages[slug].template, context | flags)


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


def test_typed_words_stay_out_of_the_log():
    bought = do(ready("spy", glory=2), PLAYER, "train", offer="specialization:talk", typed="Puns")
    undone = do(bought.sheet, PLAYER, "take-back", line=len(bought.sheet.ledger) - 1)
    assert bought.typed == ("Puns",)
    assert GOLD.tell(bought.fact, "Pip") == "Pip spent 2 Glory on a specialization in Talk"
    assert GOLD.tell(undone.fact, "Pip") == "Pip took back buying a specialization in Talk"


def test_a_read_only_sheet_has_no_controls_or_ids_and_a_nested_one_no_h1():
    page = shown(veteran(), GM, read_only=True, embedded=True)
    assert "Berry Picker" in page
    assert not re.findall(r"<(?:form|button|input|a|summary|h1)\b| id=", page)


@pytest.mark.parametrize("slug", GOLD.pages)
def test_every_control_has_an_id_of_its_own(slug):
    page = shown(veteran(), ALONE, slug)
    tags = re.findall(r"<(?:button|input|a|summary)\b[^>]*>", page)
    ids = Counter(re.search(r' id="([^"]+)"', tag)[1] for tag in tags if "hidden" not in tag)
    assert set(ids.values()) == {1}


def test_the_gm_sees_vitals_and_which_awards_were_self_given():
    own = goals.complete(goals.take_up(ready("wizard", glory=2), "Nap", Awards(gold=7)), 0)
    context = {"hero": hero_of(day.harm(own, 3))}
    lines = render_to_string("characters/games/gold_glory/ledger_lines.html", context)
    marked = [line for line in lines.split("<li>") if "Self-given" in line]
    assert ["Nap" in line for line in marked] == [True]
    assert "<form" not in lines
    vitals = render_to_string("contests/games/gold_glory/table.html#vitals", context)
    assert re.findall(r"</svg>([\d/]+)", vitals) == ["11/14", "9/9", "32", "2"]


def told(outcome):
    return GOLD.tell(msgspec.convert(plain(outcome.fact), SheetFact), "Pip")


@pytest.mark.parametrize(
    ("slug", "data", "words"),
    [
        ("harm", {"amount": 2}, "lost 2 Endurance"),
        ("heal", {"amount": 9}, "got 5 Endurance back"),
        ("new-day", {}, "woke up to a new day"),
        ("use-item", {"item": "healing-potion"}, "used a healing potion"),
        ("use-move", {"move": "patch-up"}, "used Patch Up"),
        ("practice", {"skill": "heal"}, "practised Heal: 0 hits"),
    ],
)
def test_the_log_tells_a_day_from_stored_facts(slug, data, words, dice_show):
    dice_show(*[1] * 9)
    assert told(do(day.harm(ready("healer"), 5), GM, slug, **data)) == f"Pip {words}"


@pytest.mark.parametrize(
    ("slug", "data", "words"),
    [
        ("train", {"offer": "skill:lore:1"}, "buying Lore 1"),
        ("train", {"offer": "attribute:might:6"}, "buying Might 6"),
        ("train", {"offer": "move:charge"}, "buying Charge"),
        ("buy", {"item": "healing-potion"}, "buying Healing potion"),
        ("sell", {"item": "light-armour"}, "selling Leather armour"),
    ],
)
def test_taking_back_names_the_line_and_what_it_was_for(slug, data, words):
    first = do(ready("knight", gold=99, glory=99), PLAYER, slug, **data)
    line = len(first.sheet.ledger) - 1
    second = do(first.sheet, PLAYER, "take-back", line=line)
    assert (first.taken_back_line, second.taken_back_line) == (None, line)
    assert words.partition(" ")[2] in told(first)
    assert told(second) == f"Pip took back {words}"


def test_the_key_in_a_fact_names_only_one_thing():
    keys = [*Attribute, *Skill, *Spell, *MOVES, *GEAR]
    assert len(set(keys)) == len(keys)
