import msgspec
import pytest

from characters import files
from characters.games.distant.builder.draft import World
from characters.models import Hero
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import Trait
from contests.engine.games import game_at
from contests.games.distant.world.actions import on_offer
from contests.rules.distant import world as worlds
from tests.kit import GM, Child, Person, text_of

pytestmark = pytest.mark.both_databases
COOK = {
    "name": "Ship's Cook",
    "line": "You can feed <b>anyone</b>.",
    "icon": "cauldron",
    "colour": "pink",
    **{"athletics": 2, "burglary": 2, "education": 3, "lineage": 2, "perception": 2, "warcraft": 1},
    **{"talent_1": "Soup", "trait_1": "education", "talent_2": "Ladle", "trait_2": "warcraft"},
}
MERFOLK = {
    "name": "Merfolk",
    "icon": "canoe",
    "die": "athletics",
    "kin": "on",
    "gift": "You breathe under water.",
    **{"talent_1": "Diving", "trait_1": "athletics", "trait_2": "burglary", "trait_3": "lineage"},
}


def write_cook(gm, key="own-cook", **changes):
    return gm.post("write-archetype", gm.key, key, **COOK | changes)


def write_merfolk(gm, **changes):
    return gm.post("write-inheritance", gm.key, "own-mer", **MERFOLK | changes)


def offer(gm, archetypes, inheritances):
    return gm.post("world", gm.key, archetypes=archetypes, inheritances=inheritances)


def offered(gm):
    return msgspec.convert(on_offer(gm.table)["world"], World)


@pytest.fixture
def cook(gm):
    """A seated hero who is built on the GM's own content."""
    write_cook(gm), write_merfolk(gm)
    assert offer(gm, ["own-cook"], ["own-mer", "bookworm"]).status_code == 302
    gm.send("ready-made")
    return gm.table.seats.get()


def test_a_new_table_offers_everything_of_ours(gm):
    assert offered(gm) == World()


def test_a_child_who_comes_by_the_invite_sees_only_what_is_offered(gm, cook):
    child = Child()
    builder = child.client.get(child.post("invite-make", gm.table.invite).url, follow=True)
    assert "Ship's Cook" in text_of(builder)
    assert "Lost Heir" not in text_of(builder)
    assert b"<b>anyone" not in builder.content


def test_a_ready_made_hero_is_built_from_the_tables_world(cook):
    sheet = cook.hero.distant
    assert sheet.choices.archetype.name == "Ship's Cook"
    assert {each.name for each in sheet.inheritances} == {"Merfolk", "Bookworm"}


@pytest.mark.parametrize(
    ("write", "changes", "message"),
    [
        (write_cook, {"warcraft": 2}, "An Archetype has 12 dice. This one has too many."),
        (write_cook, {"education": 1}, "This one has only 10."),
        (write_cook, {"warcraft": 0}, "“Warcraft” cannot be less than 1."),
        (write_cook, {"warcraft": "lots"}, "“Warcraft” needs a whole number."),
        (write_cook, {"trait_2": "education"}, "two different Traits"),
        (write_cook, {"talent_2": ""}, "We need an answer for “Talent 2”."),
        (write_cook, {"name": "lost heir!"}, "“Lost Heir” is here already."),
        (write_cook, {"name": "x" * 31}, "30 letters at most"),
        (write_cook, {"icon": "../secret"}, "not one of the choices"),
        (write_merfolk, {"die": "", "gift": "", "talent_1": ""}, "must give a die"),
        (write_merfolk, {"talent_2": "diving", "trait_2": "athletics"}, "same Talent twice"),
        (write_merfolk, {"name": "Elf"}, "“Elf” is here already."),
    ],
)
def test_content_against_the_rules_is_refused_with_the_typing_kept(gm, write, changes, message):
    response = write(gm, line="Words worth keeping", **changes)
    assert message in text_of(response)
    assert b'value="Words worth keeping"' in response.content
    assert gm.table.world == {}


def test_sending_twice_writes_once_and_the_form_opens_as_it_was_saved(gm):
    write_merfolk(gm), write_merfolk(gm, name="Sea Folk")
    assert [each.name for each in offered(gm).inheritances if each.key not in INHERITANCES] == [
        "Sea Folk"
    ]
    form = gm.get("write-inheritance", gm.key, "own-mer").context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    before = gm.table.world
    assert gm.post("write-inheritance", gm.key, "own-mer", **shown).status_code == 302
    assert gm.table.world == before


@pytest.mark.parametrize(
    ("archetypes", "inheritances", "message"),
    [
        ([], list(INHERITANCES), "at least one Archetype"),
        (list(ARCHETYPES), ["company"], "two Inheritances"),
        (list(ARCHETYPES), ["elf", "dwarf"], "only one kin"),
    ],
)
def test_a_table_always_offers_enough_for_a_hero(gm, archetypes, inheritances, message):
    assert message in text_of(offer(gm, archetypes, inheritances))
    assert offered(gm) == World()


def test_the_last_archetype_on_offer_cannot_be_deleted(gm, cook):
    assert "at least one Archetype" in text_of(gm.post("delete-content", gm.key, "own-cook"))


def test_own_content_has_a_limit(gm, monkeypatch):
    monkeypatch.setattr(worlds, "MOST_OF_A_KIND", 1)
    write_cook(gm)
    assert "Delete one first" in text_of(write_cook(gm, "own-two", name="Baker"))
    assert write_cook(gm, name="Baker").status_code == 302


@pytest.mark.parametrize("fate", ["changed", "deleted"])
def test_a_hero_plays_on_whatever_becomes_of_their_content(gm, cook, fate):
    before = cook.hero.distant
    offer(gm, list(ARCHETYPES), list(INHERITANCES))
    if fate == "changed":
        write_cook(gm, name="Baker", education=1, warcraft=3), write_merfolk(gm, die="lineage")
    else:
        gm.post("delete-content", gm.key, "own-cook"), gm.post("delete-content", gm.key, "own-mer")
    assert before.choices.archetype not in offered(gm).archetypes

    gm.call(cook, trait="education")
    cook.refresh_from_db()
    gm.tap("throw", cook.key, cook.roll_id)
    cook.roll.refresh_from_db()
    assert len(cook.roll.faces) == before.dice(Trait.EDUCATION)
    assert Hero.objects.get(pk=cook.owner_id).distant == before
    assert "Ship's Cook" in text_of(gm.get("seat-sheet", cook.key))


def test_a_hero_travels_in_a_file_after_their_content_and_table_are_gone(gm, cook):
    sheet, saved = cook.hero.distant, files.to_bytes(cook.hero)
    gm.table.delete()
    Hero.objects.all().delete()
    assert files.from_bytes(saved)[0].sheet == sheet


def test_only_the_gm_of_a_distant_table_has_a_world(gm, pip):
    gold = GM("gold")
    assert gold.get("world", gold.key).status_code == 404
    assert list(game_at(gold.table).builder_extras(gold.table)) == ["balance"]
    for other in (pip, gold, Person()):
        assert other.get("world", gm.key).status_code == 404
        assert other.post("write-archetype", gm.key, "own-cook", **COOK).status_code == 404
        assert other.post("delete-content", gm.key, "own-cook").status_code == 404
