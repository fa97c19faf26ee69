"""Moments of play that the tests of this game share."""

from dataclasses import replace

from characters.rules.distant.choices import Details
from characters.rules.distant.inheritances import INHERITANCES
from contests.games.distant.contests.records import state_of
from contests.models import Contest, Table
from tests.kit import heir, text_of


def exchange(child, dice, *faces):
    dice.next(*faces)
    child.answer("throw")
    child.answer("keep")


def complicate(child, dice, words="Sore arm"):
    """Three dice make 9, which is a Narrow miss at 10."""
    dice.next(3, 3, 3)
    child.answer("throw")
    child.answer("complicate", pick=words)


def contest():
    return Contest.objects.latest("pk")


def number():
    state = state_of(contest())
    return state.number, state.shift


def make_old(gm):
    """The table is now as the first release would have stored it."""
    Table.objects.filter(key=gm.key).update(chosen_options={})


def heir_with(*inheritances, animal=""):
    sheet, chosen = heir(), tuple(INHERITANCES[key] for key in inheritances)
    choices = replace(sheet.choices, inheritances=chosen, details=Details(animal=animal))
    return replace(sheet, choices=choices)


def odds(gm, *children, **answers):
    """What the GM reads in Call a roll, before sending it."""
    usual = {"trait": "athletics", "difficulty": 10, "kind": "simple"}
    seats = [child.key for child in children]
    return text_of(gm.act("dialog-preview", "call", seats=seats, **usual | answers))
