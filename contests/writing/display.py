"""What the editor shows beside a scene: a child's screen, the odds, and its problems."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from characters.models import Hero, Sheet, plain
from characters.portraits import Portrait
from contests.bookshelf.display import terms
from contests.bookshelf.records import Book
from contests.engine import access
from contests.engine.games import GAMES
from contests.engine.tabletop import Tabletop
from contests.live.regions import Context
from contests.models import Options, Seat
from contests.rules.adventures.checks import step_problems
from contests.rules.adventures.shape import Kind, Scene
from contests.rules.pictures import Opponent
from contests.stage.drawing import drawing
from contests.stage.records import CAMPFIRE
from contests.votes.display import picture_of
from contests.votes.forms import scene_card


def preview(book: Book, id: str, device: str) -> Context:
    if (scene := book.adventure.scene(id)) is None:
        return {"is_deleted": True}
    game, step = GAMES[book.adventure.game], scene.step
    has_foes = step.kind in (Kind.OBSTACLE, Kind.FIGHT)
    foes = [Opponent(step.foe, step.name)] * min(step.count, 12) if has_foes else []
    cards = [scene_card(each, place) for place, each in enumerate(scene.outcomes) if each.label]
    return {
        "scene": scene,
        "drawing": drawing(scene.picture or CAMPFIRE, [_stand_in(game.key)], foes),
        "cards": [{"choice": card, "picture": picture_of(card)} for card in cards],
        "uses": [game.things_to_try[each] for each in step.uses if each in game.things_to_try],
        "terms": terms(book.adventure, scene),
        "problems": [each.words for each in book.problems if each.scene == id],
        **_odds(game.key, scene, device),
    }


def _stand_in(game: str) -> Seat:
    """A hero for the picture, who is never saved."""
    hero = Hero(game=game, looks=plain(Portrait()), data=plain(GAMES[game].scenes.typical()[0]))
    return Seat(owner=hero, name=_("A hero"))


def _odds(key: str, scene: Scene, device: str) -> Context:
    """For the party at this browser's latest table of the game, or else for typical heroes."""
    game = GAMES[key]
    if any(step_problems(scene.step, game.scenes.allowed)):
        return {}
    table = access.hosted(device).filter(game=key).order_by("-opened_on", "-pk").first()
    sheets: Sequence[Sheet] = [seat.hero.sheet for seat in Tabletop(table).here] if table else []
    if table and sheets:
        return {"odds": game.scenes.odds(scene.step, sheets, table.options), "party_at": table}
    options = Options(balance=plain(game.latest_balance))
    return {"odds": game.scenes.odds(scene.step, game.scenes.typical(), options)}
