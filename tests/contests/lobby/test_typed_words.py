"""The door shows the GM the words that a child typed, and no others."""

from tests.contests.games.distant.test_world import offer, write_cook, write_merfolk
from tests.contests.seats.test_editing import made_by_invite


def typed_at_the_door(gm):
    return gm.page().context["waiting"][0][1]["typed"]


def test_the_gms_own_words_are_not_the_childs(gm):
    write_cook(gm), write_merfolk(gm)
    offer(gm, ["own-cook"], ["own-mer", "bookworm"])
    child, hero = made_by_invite(gm)
    child.post("hero-edit", hero.key)
    child.post("build-step", hero.key, "talent-burglary", typed="Pie theft")
    child.post("hero-finish", hero.key)
    child.ask(gm.table, hero)
    assert typed_at_the_door(gm) == ["Pie theft"]

    offer(gm, ["map-keeper"], ["bookworm", "elf"])
    assert typed_at_the_door(gm) == ["Pie theft"]


def test_another_gms_words_are_shown(gm):
    other = type(gm)()
    write_cook(other), write_cook(gm, line="You make soup.")
    offer(other, ["own-cook"], ["bookworm", "elf"])
    child, hero = made_by_invite(other)
    child.ask(gm.table, hero)
    assert typed_at_the_door(gm) == ["You can feed <b>anyone</b>."]


def test_the_gms_gift_is_not_the_childs_when_they_come_back(gm, pip):
    gm.send("talent", f"seat={pip.key}", trait="burglary", name="Juggling Eggs")
    pip.post("seat-leave", pip.key)
    pip.ask(gm.table, pip.hero)
    assert "Juggling Eggs" in gm.sees() and "They typed" not in gm.sees()
