"""Shows a scene's pictures, follows play to its outcome, and writes both in the story."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from characters.models import plain
from contests.adventures.records import (
    Playing,
    cover_at,
    found_at,
    outcome_of,
    playing_at,
    playing_in,
    scene_of,
)
from contests.engine.events import LogEntry
from contests.engine.play import Play, require_current
from contests.models import Prepared, Roll, Undo
from contests.models.prepared import on_shelf
from contests.rolls.actions import end_interlude
from contests.rules.adventures.shape import Kind, Outcome, Scene, When, Who
from contests.rules.adventures.ways import is_open
from contests.stage.actions import heroes_here, show_picture
from contests.stage.records import Page, PageKind

# These wait for an event that says how they went.
_ENDED_BY_EVENT = (Kind.CHOICE, Kind.CONTEST, Kind.OBSTACLE, Kind.FIGHT)


def open_scene(play: Play, row: Prepared) -> None:
    """Its picture is on every screen while the GM reads. It joins the story only at Start."""
    if picture := scene_of(row).picture:
        show_picture(play, picture, "scene-picture")


def before_start(play: Play, row: Prepared) -> None:
    """The scene's page comes before whatever it starts, and is undone with that."""
    if not row.script:
        return
    scene, adventure = scene_of(row), cover_at(play.table).title
    end_interlude(play)
    if scene.picture:
        play.change(play.table, picture=plain(scene.picture))
    page = Page(PageKind.SCENE, scene.picture, heroes_here(play), scene.read, row.title, adventure)
    play.record("page", page, undo=Undo.AHEAD)


def after_start(play: Play, row: Prepared) -> None:
    """It records no event."""
    if row.script:
        calls = [event for event in play.events if event.kind.startswith("call-")]
        made = (change for event in calls for change in event.changes if change.get("created"))
        rolls = tuple(change["id"] for change in made if change["model"] == Roll._meta.label)
        vote = next((event.number for event in play.events if event.kind == "vote"), 0)
        play.change(play.table, scene=plain(Playing(row.pk, play.table.number - 1, rolls, vote)))


def follow_scene(play: Play) -> None:
    """A correction may turn the outcome round, so this looks again after every tap."""
    playing = playing_at(play.table)
    if not playing or playing.overruled or play.table.deleted_at:
        return
    if not (row := on_shelf(play.table).filter(pk=playing.scene).first()):
        return
    scene, rolls = scene_of(row), _rolls(play, playing)
    if any(roll.is_open for roll in rolls):
        return
    if playing.rolls:
        key = _by_rolls(play, scene, rolls)
    elif scene.step.kind in (Kind.ROLL, *_ENDED_BY_EVENT):
        key = _by_event(play, scene, playing)
    else:
        key = next(iter(scene.by_key))
    if key and key != playing.outcome:
        with play.following_on():
            _tell(play, scene, replace(playing, outcome=key))


def overrule(play: Play, row: Prepared, key: str) -> None:
    """A scene that an older release started has no `Playing`, so only this gives its outcome."""
    require_current(row.script and row.used and not row.finished)
    scene = scene_of(row)
    playing = playing_in(play.table, row) or Playing(row.pk, play.table.number)
    require_current(playing.outcome != key and key in scene.by_key)
    drop_vote(play)
    _tell(play, scene, replace(playing, outcome=key, overruled=True))


def leave_scene(play: Play, row: Prepared) -> Outcome:
    """Gives the way on. If the GM has not waited for every roll, the dice so far decide it."""
    scene, playing, key = scene_of(row), playing_in(play.table, row), outcome_of(play.table, row)
    if playing and not key:
        key = _by_rolls(play, scene, _rolls(play, playing))
        if key:
            is_last = scene.by_key[key].next is None
            _tell(play, scene, replace(playing, outcome=key), shows_picture=is_last)
    drop_vote(play)
    play.change(play.table, scene=None)
    if key and (found := scene.by_key[key].found):
        play.change(row, found=list(dict.fromkeys([*row.found, found])))
    return way_on(scene, key, found_at(play.table))


def way_on(scene: Scene, key: str, found: Collection[str]) -> Outcome:
    """A scene that has no outcome yet is left by the first that is open to the party."""
    return scene.by_key.get(key) or next(each for each in scene.outcomes if is_open(each, found))


def drop_vote(play: Play) -> None:
    """Takes down the scene's own vote, if it is still open. It records no event."""
    playing, vote = playing_at(play.table), play.table.vote
    if playing and vote and vote["number"] == playing.vote:
        play.change(play.table, vote=None)


def _rolls(play: Play, playing: Playing) -> list[Roll]:
    return list(play.table.rolls.filter(pk__in=playing.rolls))


def _by_rolls(play: Play, scene: Scene, rolls: Sequence[Roll]) -> str:
    results = [play.game.result_of(roll).good for roll in rolls if roll.is_shown]
    if not results:
        return ""
    is_good = 2 * sum(results) >= len(results) if scene.step.who is Who.HALF else any(results)
    return _fitting(scene, [When.SUCCESS if is_good else When.MISS])


def _by_event(play: Play, scene: Scene, playing: Playing) -> str:
    since = play.table.events.filter(number__gt=playing.since, kind__in=("ending", "chosen"))
    lines = since.exclude(undo=Undo.UNDONE).order_by("number").values_list("line", flat=True)
    keys = (_fitting(scene, LogEntry.read(line or {}).scene_outcomes()) for line in lines)
    return next(filter(None, keys), "")


def _fitting(scene: Scene, keys: Sequence[str]) -> str:
    """The GM may have adjusted a roll into a contest, or the other way about."""
    alike: dict[str, str] = {When.SUCCESS: When.WON, When.MISS: When.LOST}
    alike |= {won: success for success, won in alike.items()}
    either = (*keys, *(alike.get(key, key) for key in keys))
    return next((str(key) for key in either if key in scene.by_key), "")


def _tell(play: Play, scene: Scene, playing: Playing, shows_picture: bool = True) -> None:
    """The dice stay where they landed, on the new picture."""
    outcome = scene.by_key[playing.outcome]
    picture = outcome.picture if shows_picture else None
    if picture:
        play.change(play.table, picture=plain(picture))
    play.change(play.table, scene=plain(playing))
    page = Page(PageKind.OUTCOME, picture, heroes_here(play), outcome.words, found=outcome.found)
    has_news = picture or outcome.words or outcome.found or len(scene.outcomes) > 1
    play.record("outcome", page if has_news else None)
