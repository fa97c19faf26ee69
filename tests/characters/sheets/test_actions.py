import pytest

from characters.models import Hero
from characters.rules.distant import changes
from characters.rules.distant.traits import Trait
from characters.rules.gold_glory import day
from characters.rules.refusal import Refused
from characters.sheets.actions import save_sheet
from characters.sheets.values import ALONE
from characters.sheets.views import outcome_of
from characters.site import chance
from characters.site.games import game_of
from tests.kit import LoadedDice, heir, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def test_a_tap_on_a_trait_throws_its_dice(child, hero, monkeypatch):
    monkeypatch.setattr(chance, "source", dice := LoadedDice())
    dice.next(4, 2, 5, 6)
    assert "4 + 2 + 5 = 11" in text_of(
        child.tap("hero-deed", hero.key, "practice", trait="lineage")
    )


@pytest.mark.parametrize(
    ("meanwhile", "cause"), [({"version": 1}, "just changed"), ({"seat_key": "abc"}, "at a table")]
)
def test_a_sheet_is_not_saved_over_a_change_made_since_it_was_read(child, meanwhile, cause):
    hero = child.make_hero(game="gold")
    Hero.objects.update(**meanwhile)
    with pytest.raises(Refused, match=cause):
        save_sheet(hero, day.harm(hero.gold, 1))
    assert Hero.objects.get().data == hero.data


def test_mending_a_complication_is_told_without_its_words(child, rf):
    hero = child.make_hero(sheet=changes.take_complication(heir(), Trait.LINEAGE, "Muddy hat"))
    outcome = outcome_of(rf.post("/?version=0", {"position": 0}), hero, ALONE, "mend")
    assert not outcome.sheet.open_complications()
    assert game_of(hero).tell(outcome.fact, "Pip") == "Pip mended a Complication on Lineage"
