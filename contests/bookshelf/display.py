"""An adventure's cover, and its pages as a GM reads or prints them."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from characters.site.picture_cards import Card
from contests.adventures import wording
from contests.adventures.display import ShownOutcome, shown_outcomes
from contests.bookshelf.maps import map_of
from contests.bookshelf.records import Book
from contests.engine.games import GAMES
from contests.live.regions import Context
from contests.rules.adventures.shape import PARTS, Adventure, Kind, Scene
from contests.rules.pictures import CAST, known_actor
from contests.stage.drawing import Drawing, drawing
from contests.stage.records import CAMPFIRE


class Leaf(NamedTuple):
    """One scene, ready for a template."""

    number: int
    scene: Scene
    drawing: Drawing
    kind: Card
    # What Start does, in a few words each.
    terms: list[str]
    outcomes: list[ShownOutcome]
    problems: list[str]


def cover(book: Book) -> tuple[Book, Drawing]:
    return book, drawing(book.adventure.scenes[0].picture or CAMPFIRE, ())


def booklet(book: Book) -> Context:
    adventure = book.adventure
    names = {each.id: f"{number}. {each.title}" for number, each in enumerate(adventure.scenes, 1)}
    problems: dict[str, list[str]] = {id: [] for id in names}
    for problem in book.problems:
        problems[problem.scene].append(problem.words)
    leaves = [
        Leaf(
            number,
            scene,
            drawing(scene.picture or CAMPFIRE, ()),
            wording.kind_card(scene.step.kind),
            terms(adventure, scene),
            shown_outcomes(scene, lambda id: names.get(id or "", id or "")),
            problems[scene.id],
        )
        for number, scene in enumerate(adventure.scenes, 1)
    ]
    return {
        "book": book,
        "adventure": adventure,
        "leaves": leaves,
        "map": map_of(adventure),
        "unfinished": {each.scene for each in book.problems},
    }


def terms(adventure: Adventure, scene: Scene) -> list[str]:
    step, cards = scene.step, GAMES[adventure.game].things_to_try
    uses = ", ".join(str(cards.get(each, each)) for each in step.uses)
    foe = step.name or CAST[known_actor(step.foe)].name
    number = _("Base %s") if step.kind is Kind.OBSTACLE else _("Difficulty %s")
    said = {
        "uses": uses or _("Whatever each hero is best at"),
        "who": wording.WHO[step.who],
        "difficulty": wording.DIFFICULTIES.get(str(step.difficulty)) or number % step.difficulty,
        "hidden": step.hidden and _("Secret"),
        "foe": f"{foe} ×{step.count}",
        "threat": _("Threat %d") % step.threat,
        "gold": step.gold and _("%d Gold") % step.gold,
        "glory": step.glory and _("%d Glory") % step.glory,
        "thing": step.thing,
        "good_for": step.good_for and _("Good for: %s") % step.good_for,
        "pays": (goal := adventure.scene(step.pays) if step.pays else None) and goal.title,
    }
    return [str(said[part]) for part in PARTS[step.kind] if said.get(part)]
