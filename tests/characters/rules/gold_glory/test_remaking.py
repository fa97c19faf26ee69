"""What was bought with Glory and taken back no longer binds an edit."""

from dataclasses import replace

import pytest

from characters.rules.gold_glory import check, corrections, remaking, training
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.refusal import Refused
from tests.characters.games.gold_glory.playing import ready

RICH = ready("knight", glory=100)
OFFERS = [each.key for each in training.offers(RICH) if each.affordable]


def regretted(hero, *keys):
    first = len(hero.ledger)
    for key in keys:
        hero = training.buy(hero, key, text="Hats")
    for number in reversed(range(first, len(hero.ledger))):
        hero = corrections.take_back(hero, number)
    return hero


@pytest.mark.parametrize("other", READY_MADE)
def test_any_choices_are_free_again_after_any_purchase_is_taken_back(other):
    choices = READY_MADE[other].choices
    for keys in [*zip(OFFERS), ("skill:sneak:1", "move:pounce", "skill:sneak:2")]:
        hero = remaking.remade(regretted(RICH, *keys), choices)
        fresh = replace(RICH, choices=choices)
        assert (hero.skills, hero.attributes) == (fresh.skills, fresh.attributes)
        assert (set(hero.moves), hero.glory) == (set(fresh.moves), 100)


def test_a_rank_that_is_bought_again_binds_again():
    hero = training.buy(regretted(RICH, "skill:fight:3"), "skill:fight:3")
    with pytest.raises(Refused, match="Fight must start at 2"):
        remaking.remade(hero, READY_MADE["wizard"].choices)


SNEAK = Line(Kind.SKILL, glory=-4, what="sneak", rank=1)
REFUND = Line(Kind.TAKEN_BACK, glory=4, reverses=len(RICH.ledger))


@pytest.mark.parametrize(
    "lines",
    [
        (SNEAK, Line(Kind.MOVE, glory=-3, what="pounce"), REFUND),
        (SNEAK, replace(SNEAK, rank=2), REFUND),
        (SNEAK, replace(REFUND, glory=5)),
        (SNEAK, REFUND, REFUND),
        (REFUND, SNEAK),
        (replace(SNEAK, what="juggling"), REFUND),
        (replace(SNEAK, rank=9), REFUND),
        (replace(SNEAK, things=("A crown",)), REFUND),
    ],
)
def test_a_file_gains_nothing_from_a_purchase_that_it_takes_back(lines):
    with pytest.raises(Refused):
        check.check(replace(RICH, ledger=RICH.ledger + lines))
