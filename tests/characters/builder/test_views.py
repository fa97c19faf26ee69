import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.models import Hero
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.checks import check
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import Trait
from characters.site import limits
from tests.kit import Person, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


class Builder(Person):
    def __init__(self):
        super().__init__()
        self.key = self.post("new-hero", game="distant").url.split("/")[2]

    @property
    def hero(self):
        return Hero.objects.get(key=self.key)

    def answer(self, step, **data):
        return self.post("build-step", self.key, step, **data)

    def pick(self, **picks):
        for step, pick in picks.items():
            assert self.answer(step.replace("_", "-"), pick=pick).status_code == 302

    def next_step(self):
        return self.get("build", self.key).url.split("/")[-2]

    def begin(self, first="dwarf", second="bookworm"):
        self.pick(archetype="lost-heir", extra_die="perception")
        self.pick(inheritance=first, second_inheritance=second)

    def finish(self):
        while (step := self.next_step()).startswith("talent-"):
            self.answer(step, pick=Trait(step.removeprefix("talent-")).suggested_talents[0])
        self.answer("name", name="Pip")
        return self.answer("portrait", finish="")


def test_the_worked_hero_can_be_built():
    child = Builder()
    child.begin(second="company")
    child.pick(followers="12")
    own = {"athletics": "Endurance", "burglary": "Scouting", "perception": "Detect Ambush"}
    for trait, talent in (own | {"warcraft": "Fighting Retreat"}).items():
        child.answer(f"talent-{trait}", typed=talent)
    child.finish()
    child.post("hero-edit", child.key)
    child.answer("reword", talent_0="Kingdom of Erebor", talent_1="Prince of Erebor")
    child.post("hero-finish", child.key)

    sheet = child.hero.distant
    assert [sheet.dice(trait) for trait in Trait] == [3, 1, 2, 3, 2, 3]
    assert sum(len(sheet.talents(trait)) for trait in Trait) == 9
    assert "Prince of Erebor" in text_of(child.get("hero-sheet", child.key))


def test_every_archetype_and_inheritance_is_offered_with_its_line():
    child = Builder()
    first = text_of(child.get("build-step", child.key, "archetype"))
    child.pick(archetype="lost-heir", extra_die="lineage")
    third = text_of(child.get("build-step", child.key, "inheritance"))
    assert len(ARCHETYPES) == 10 and all(each.line in first for each in ARCHETYPES.values())
    assert len(INHERITANCES) == 14 and all(each.line in third for each in INHERITANCES.values())


def test_surprise_me_lands_on_a_finished_sheet_and_a_second_tap_keeps_it():
    child = Builder()
    response = child.post("hero-surprise", child.key)
    first = child.hero
    child.post("hero-surprise", child.key)
    assert response.url == f"/heroes/{child.key}/"
    assert first.name and (child.hero.name, child.hero.data) == (first.name, first.data)


def test_the_second_inheritance_may_sleep_and_be_woken_later():
    child = Builder()
    child.begin(second="sleeping")
    child.finish()
    assert child.hero.distant.sleeping
    child.post("hero-edit", child.key, step="second-inheritance")
    child.pick(second_inheritance="bookworm")
    child.post("hero-finish", child.key)
    assert child.hero.distant.dice(Trait.EDUCATION) == 3


@pytest.mark.parametrize("second", ["dwarf", "elf", "made-up"])
def test_a_second_inheritance_that_cannot_go_with_the_first_is_refused(second):
    child = Builder()
    child.pick(archetype="lost-heir", extra_die="lineage", inheritance="dwarf")
    response = child.answer("second-inheritance", pick=second)
    assert "not one of the choices" in text_of(response)
    assert child.next_step() == "second-inheritance"


def test_going_back_to_a_clashing_first_inheritance_asks_the_second_again():
    child = Builder()
    child.begin(first="bookworm", second="elf")
    child.pick(inheritance="dwarf")
    assert child.next_step() == "second-inheritance"
    assert "still needs an answer" in text_of(child.post("hero-finish", child.key))


def test_changing_the_archetype_keeps_the_talents_that_still_fit():
    child = Builder()
    child.begin()
    child.answer("talent-athletics", typed="Cartwheels")
    child.pick(archetype="map-keeper")
    assert 'value="Cartwheels"' in child.get("build-step", child.key, "talent-athletics").text


def test_a_question_cannot_be_skipped_to():
    child = Builder()
    child.answer("portrait", finish="")
    assert child.hero.data is None and child.next_step() == "archetype"


def test_a_name_that_is_too_long_is_shown_again_with_the_reason():
    child = Builder()
    child.begin()
    child.finish()
    response = child.post("hero-rename", child.key, name="n" * 31)
    assert "30 letters at most" in text_of(response) and "n" * 31 in response.text
    assert child.hero.name == "Pip"


def test_an_edit_changes_nothing_until_it_is_kept():
    child = Builder()
    child.begin()
    child.finish()
    before = child.hero.data
    child.post("hero-edit", child.key)
    child.pick(archetype="map-keeper")
    assert child.hero.data == before
    child.post("hero-drop-edits", child.key)
    assert (child.hero.data, child.hero.draft) == (before, None)


def test_htmx_gets_the_part_that_the_page_includes():
    child = Builder()
    path = f"/heroes/{child.key}/build/archetype/"
    part = child.client.get(path, headers={"HX-Request": "true"})
    assert "<html" not in part.text and text_of(part) in text_of(child.client.get(path))
    assert part["HX-Push-Url"] == path and "HX-Request" in part["Vary"]


def test_looking_at_the_builder_leaves_no_empty_heroes():
    child = Builder()
    child.post("new-hero", game="distant")
    assert Hero.objects.count() == 1 and "No heroes here yet" in text_of(child.get("heroes"))


def test_a_full_device_is_told_to_delete_one(monkeypatch):
    monkeypatch.setattr(limits, "HEROES_PER_DEVICE", 1)
    child = Person()
    child.make_hero()
    assert "Delete one first" in text_of(child.post("new-hero", game="distant"))
    assert Hero.objects.count() == 1


STEPS = ["archetype", "extra-die", "inheritance", "second-inheritance", "followers", "item"]
STEPS += ["animal", "reword", "name", "portrait", *(f"talent-{trait}" for trait in Trait)]
WORDS = st.sampled_from([*ARCHETYPES, *INHERITANCES, *Trait, "sleeping", "7", "99"]) | st.text(
    st.characters(codec="utf-8"), max_size=45
)
FIELDS = st.sampled_from(["pick", "typed", "good_for", "name", "talent_0", "hat", "finish"])


@given(st.lists(st.tuples(st.sampled_from(STEPS), st.dictionaries(FIELDS, WORDS)), max_size=6))
def test_whatever_is_posted_the_hero_stays_legal(posts):
    child = Builder()
    child.post("hero-surprise", child.key)
    child.post("hero-edit", child.key)
    for step, data in posts:
        child.client.post(f"/heroes/{child.key}/build/{step}/", data)
    child.post("hero-finish", child.key)
    check(child.hero.distant)
    assert child.get("hero-sheet", child.key).status_code == 200
