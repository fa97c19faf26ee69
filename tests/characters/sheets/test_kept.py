"""Requests share a parsed sheet, and what is known of its damage."""

from dataclasses import replace

import pytest

from characters import models
from characters.models import Hero, plain
from characters.portraits import Portrait
from characters.rules.gold_glory import day, goals
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.ledger import OPENING, Kind, Line
from characters.rules.language import Text
from characters.site import games
from tests.characters.games.gold_glory.playing import ready


def hero_of(sheet, looks=None):
    hero = Hero(game="gold", looks=looks or plain(Portrait()), version=1)
    hero.sheet = sheet
    return hero


def fetched_again(hero):
    return Hero(game=hero.game, data=plain(hero.data), looks=hero.looks, version=hero.version)


def test_a_sheet_that_was_just_made_is_neither_parsed_nor_replayed(monkeypatch):
    hero = hero_of(ready("knight"))
    hero.advance(sheet := goals.award(hero.gold, "Keep the sheet", Awards(gold=3)))
    failing = replace(games.game_of(hero), check=lambda _sheet: pytest.fail("It was replayed."))
    monkeypatch.setitem(games._GAMES, "gold", failing)
    again = fetched_again(hero)
    assert again.sheet is sheet and not again.damage


def test_a_new_sheet_hides_no_damage():
    hero = hero_of(ready("knight"), looks={"hat": "teapot"})
    hero.advance(day.harm(hero.gold, 1))
    assert fetched_again(hero).damage == {"looks"}


def test_altering_one_heros_data_leaves_the_shared_sheet_alone():
    sheet = ready("knight", gold=7)
    one, other = hero_of(sheet), hero_of(sheet)
    one.data["ledger"].pop()
    assert other.data == plain(sheet) and other.sheet == sheet
    assert one.gold.gold == sheet.gold - 7


def test_our_own_words_come_back_as_plain_strings():
    gift = Line(Kind.GIFT, gold=1, words=Text("Dagger"))
    hero = hero_of(replace(ready("knight"), ledger=(OPENING, gift)))
    assert type(hero.gold.ledger[1].words) is str


@pytest.mark.parametrize(("limit", "most"), [("_MOST_KEPT", 2), ("_MOST_BYTES_KEPT", 5000)])
def test_only_so_much_is_kept(monkeypatch, limit, most):
    monkeypatch.setattr(models, limit, most)
    sheets = [ready("knight", gold=gold) for gold in range(1, 11)]
    heroes = [hero_of(sheet) for sheet in sheets]
    assert heroes[-1].sheet is sheets[-1]
    assert heroes[0].sheet is not sheets[0] and heroes[0].sheet == sheets[0]
