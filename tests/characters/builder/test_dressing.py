"""The figure follows the answers, until the child picks for themselves."""

import pytest

from characters.builder import actions
from characters.games.distant import pictures as distant_pictures
from characters.games.gold_glory.display import pictures as gold_pictures
from characters.models import Hero
from characters.portraits import Portrait
from characters.portraits.things import THINGS, picture_for
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.suggestions import ANIMALS, ITEM_NAMES
from characters.rules.distant.traits import Trait
from characters.rules.gold_glory import suggestions
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.site.games import figure_of
from characters.site.links import figure_url
from tests.characters.builder.screen import Screen
from tests.characters.files.samples import baker


def begin(child, game="distant"):
    return Screen(child, child.post("new-hero", game=game).url.split("/")[2]).open("build")


def worn(screen):
    figure = screen.page.context["figure"]
    assert figure_url(figure) in screen.page.text or "Here comes" in screen.text
    return vars(figure.head) | vars(figure.body)


def pick(child, screen, **parts):
    child.post("build-step", screen.key, "portrait", **parts)
    return screen.at("portrait")


@pytest.mark.parametrize(("game", "kinds"), [("distant", ARCHETYPES), ("gold", READY_MADE)])
def test_picking_a_card_dresses_the_hero_like_its_figure(child, game, kinds):
    screen, bodies = begin(child, game), set()
    first = screen.question
    for key, kind in kinds.items():
        card = dict(screen.at(first).page.context["form"].fields["pick"].choices)[key]
        figure = screen.tap(kind.name).page.context["figure"]
        assert card.figure.split("-", 1)[1] == figure_url(figure).split("-", 1)[1]
        bodies.add(figure.body.outfit)
    assert len(bodies) == len(kinds)


def test_kin_shows_and_goes_again(child):
    screen = begin(child).tap("Wandering Wizard").tap("Warcraft").tap("Dwarf")
    assert worn(screen).items() >= {"hat": "wizard", "build": "stout", "beard": "plaited"}.items()
    screen.at("inheritance").tap("Elf")
    assert worn(screen).items() >= {"ears": "long", "build": "tall", "beard": "none"}.items()
    assert worn(screen.at("archetype").tap("Town Archer"))["hat"] == "none"


def test_every_answer_changes_the_picture_of_the_hero(child):
    screen, seen = begin(child), []
    for answer in ("Lost Heir", "Warcraft", "Skin-Changer", "Otter", "Elf", "Swimming", "Scouting"):
        shown = screen.tap(answer).page.context
        seen.append((shown["figure"], tuple(shown["preview"]["stickers"])))
    assert len(set(seen)) == len(seen)
    assert worn(screen)["companion"] == "otter"


def test_a_childs_own_picks_outlast_later_answers_and_are_kept(child, hero):
    screen = pick(
        child, Screen(child, hero.key).edit(), hat="toadstool", aid="wheelchair", held="pan"
    )
    screen.at("archetype").tap("Map Keeper")
    own = {"hat": "toadstool", "aid": "wheelchair", "held": "pan", "outfit": "explorer"}
    assert worn(screen).items() >= own.items()
    screen.at("archetype").tap("Lost Heir").tap("Keep my changes")
    assert worn(screen).items() >= (own | {"outfit": "royal"}).items()


def test_sending_the_look_unchanged_pins_nothing(child, hero):
    screen = Screen(child, hero.key).edit().at("portrait").tap("Done")
    assert screen.hero.looks == hero.looks


def test_mixing_it_up_keeps_kin_and_a_wheelchair(child, hero):
    screen, outfits = pick(child, Screen(child, hero.key).edit(), aid="wheelchair"), set()
    for _ in range(12):
        look = worn(screen.tap("Mix it up"))
        assert (look["aid"], look["build"], look["beard"]) == ("wheelchair", "stout", "plaited")
        outfits.add(look["outfit"])
    assert len(outfits) > 1


def test_a_stored_hero_keeps_their_face_and_gets_a_fitting_outfit(child, hero):
    figure = figure_of(hero)
    assert figure.head == Portrait()
    assert (figure.body.outfit, figure.body.build) == ("royal", "stout")
    own = figure_of(child.make_hero(sheet=baker())).body
    assert (own.outfit, own.clothes_colour) == ("explorer", "orange")


def test_a_surprise_hero_looks_the_part(db):
    for _ in range(40):
        hero = actions.ready_made("distant", {})
        figure, kin = figure_of(hero), {each.key for each in hero.distant.inheritances}
        assert figure.body.clothes_colour == hero.distant.choices.archetype.colour
        assert (figure.head.beard != "none") == (figure.body.build == "stout") == ("dwarf" in kin)
        assert (figure.head.ears == "long") == ("elf" in kin)
        hero = actions.ready_made("gold", {})
        assert figure_of(hero).body.held == gold_pictures.picture(hero.gold.weapon.key)
        assert figure_of(hero).body.armour_look == "light"


def test_a_new_hero_steps_out_once_and_an_edited_one_does_not(child):
    screen = begin(child).tap("Surprise me")
    assert f"Here comes… {screen.hero.name}" in screen.text
    assert figure_url(figure_of(screen.hero), "cheer") in screen.page.text
    assert screen.key not in screen.text
    assert "Here comes" not in screen.open("hero-sheet").text
    assert "Here comes" not in screen.edit().tap("Keep my changes").text


def test_a_damaged_body_is_mended_like_a_damaged_face(child, hero):
    Hero.objects.filter(pk=hero.pk).update(looks=hero.looks | {"outfit": "banana"})
    assert Hero.objects.get(pk=hero.pk).damage == {"looks"}
    assert child.get("heroes").status_code == 200
    child.post("hero-mend", hero.key)
    assert child.get("hero-sheet", hero.key).status_code == 200


def test_everything_that_we_suggest_has_a_picture_of_its_own():
    for trait in Trait:
        shown = {distant_pictures.TALENTS[name] for name in trait.suggested_talents}
        assert len(shown) == len(trait.suggested_talents)
    for keys in (MOVES, GEAR, *suggestions.SPECIALIZATIONS.values()):
        assert len({gold_pictures.PICTURES[key] for key in keys}) == len(keys)
    for names in (ANIMALS, ITEM_NAMES, suggestions.THINGS):
        assert len({picture_for(name) for name in names} - {"present"}) == len(names)
    tables = (distant_pictures.TALENTS, distant_pictures.INHERITANCES, gold_pictures.PICTURES)
    assert {key for table in tables for key in table.values()} <= set(THINGS)
