import json
from functools import reduce

import msgspec
import pytest

from characters.rules.gold_glory import goals, shop
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import Refused


def hero_with(*gear, moves=(), **ranks):
    """A hero with just these ranks, whatever the points add up to, and Gold for the gear."""
    choices = Choices(
        {each: ranks.get(each, 0) for each in Attribute},
        {each: ranks.get(each, 0) for each in Skill},
        moves,
    )
    return reduce(shop.buy, gear, paid(Hero(choices), gold=1000))


def paid(hero, gold=0, glory=0):
    return goals.award(hero, "A good deed", Awards(gold, glory))


def stored(value):
    """The value after a trip through the database."""
    return msgspec.convert(json.loads(json.dumps(msgspec.to_builtins(value))), type(value))


def refused(cause):
    return pytest.raises(Refused, match=cause)
