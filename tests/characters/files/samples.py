"""The heroes of the committed files, and ways to change a file and send it."""

import json
from dataclasses import replace
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from characters.models import Hero, plain
from characters.portraits import Portrait
from characters.rules.distant import changes
from characters.rules.distant.archetypes import Archetype, Colour
from characters.rules.distant.choices import Details, NamedItem, Rewording
from characters.rules.distant.hero import Hero as DistantSheet
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.traits import Talent, Trait, TraitDice
from tests.characters.rules.distant.heroes import WORKED_HERO

FOLDER = Path(__file__).parents[2] / "fixtures" / "heroes"
FILES = {game: FOLDER / f"{game}-1.json" for game in ("distant", "gold")}

BAKER = Archetype(
    "own-1",
    "Dragon Baker",
    TraitDice(2, 1, 3, 3, 1, 2),
    (Talent(Trait.EDUCATION, "Crème Brûlée"), Talent(Trait.LINEAGE, "Famous Buns")),
    "You bake with dragon fire.",
    "cauldron",
    Colour.ORANGE,
)
OVEN = Inheritance("own-2", "Magic Oven", die=Trait.EDUCATION, gift="It is always warm.")


def baker():
    """A hero of a GM's own Archetype and Inheritance, who has been played."""
    choices = replace(
        WORKED_HERO.choices,
        archetype=BAKER,
        inheritances=(OVEN,),
        rewordings=(Rewording(Trait.LINEAGE, "Famous Buns", "Famous Pies"),),
        details=Details(),
    )
    sheet = changes.wake(
        DistantSheet(choices), INHERITANCES["named-item"], Details(NamedItem("Whisk", "Cakes"))
    )
    sheet = changes.grant_talent(sheet, Trait.ATHLETICS, "Kneading")
    return changes.take_complication(sheet, Trait.WARCRAFT, "Sticky hands")


def unsaved(sheet, name="Zoë"):
    game = "distant" if isinstance(sheet, DistantSheet) else "gold"
    return Hero(game=game, name=name, looks=plain(Portrait(hat="headscarf")), data=plain(sheet))


def parts(game):
    return json.loads(FILES[game].read_bytes())


def changed(game, path, value):
    """The file with one part set, or taken out if `value` is `...`."""
    whole = holder = parts(game)
    *way, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in way:
        holder = holder[step]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(whole).encode()


def send(client, content, name="hero.json"):
    upload = SimpleUploadedFile(name, content)
    return client.post(reverse("load-hero"), {"file": upload}, follow=True)
