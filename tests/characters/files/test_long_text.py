"""Every text at its limit stays whole on the sheet, at a table and through a file."""

from dataclasses import replace

import pytest
from django.test import Client

from characters.models import Hero
from characters.rules.distant import changes
from characters.rules.distant.choices import Details, NamedItem, Rewording
from characters.rules.distant.hero import Hero as DistantSheet
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import Talent, Trait
from characters.rules.gold_glory import goals, training
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.words import NAME_LIMIT, PHRASE_LIMIT, SENTENCE_LIMIT
from tests.characters.files.samples import BAKER, OVEN, send
from tests.characters.rules.distant.heroes import WORKED_HERO
from tests.kit import GM, Child, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


class Longest(list):
    """Makes a different text of just the limit's length each time, and remembers it."""

    def __call__(self, limit=PHRASE_LIMIT):
        self.append(f"Ż{len(self)} ".ljust(limit - 1, "小") + "!")
        return self[-1]


def distant(longest):
    choices = replace(
        WORKED_HERO.choices,
        archetype=replace(BAKER, name=longest(NAME_LIMIT)),
        inheritances=(replace(OVEN, name=longest(NAME_LIMIT), gift=longest(SENTENCE_LIMIT)),),
        talents=tuple(Talent(trait, longest()) for trait in BAKER.open_traits),
        rewordings=tuple(Rewording(each.trait, each.name, longest()) for each in BAKER.talents),
        details=Details(),
    )
    item = NamedItem(longest(), longest())
    sheet = changes.wake(DistantSheet(choices), INHERITANCES["named-item"], Details(item))
    sheet = changes.grant_talent(sheet, Trait.ATHLETICS, longest())
    return changes.take_complication(sheet, Trait.WARCRAFT, longest())


def gold(longest):
    sheet = goals.award(READY_MADE["knight"].hero, "A good deed", Awards(0, 20, (longest(),)))
    lesson = next(o for o in training.offers(sheet) if o.kind == "specialization" and o.affordable)
    sheet = training.buy(sheet, lesson.key, text=longest())
    return goals.take_up(sheet, longest(SENTENCE_LIMIT), Awards(5, 1))


@pytest.mark.parametrize(("game", "build"), [("distant", distant), ("gold", gold)])
def test_the_longest_texts_are_whole_everywhere(game, build):
    longest, gm, child = Longest(), GM(game), Child()
    name, sheet = longest(NAME_LIMIT), build(longest)

    def cut_short(page):
        return [text for text in longest if text not in text_of(page)]

    hero = child.make_hero(name, game, sheet)
    assert cut_short(child.get("hero-sheet", hero.key)) == []
    child.ask(gm.table, hero)
    assert cut_short(gm.page()) == []
    gm.act("let-in", child.key)
    assert cut_short(child.get("seat-sheet", child.key)) == []

    assert cut_short(send(Client(), child.get("hero-copy", hero.key).content)) == []
    loaded = Hero.objects.exclude(pk=hero.pk).get()
    assert (loaded.name, loaded.sheet) == (name, sheet)
