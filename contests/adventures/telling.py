"""Shows a scene's pictures, follows the dice to its outcome, and writes both in the story."""

from collections.abc import Sequence
from dataclasses import replace

from characters.models import plain
from contests.adventures.records import Outcome, Playing, illustrated, playing_at
from contests.engine.events import LogEntry
from contests.engine.play import Play, require_current
from contests.engine.visibility import ONLOOKER, Reader
from contests.models import Prepared, Roll, Undo
from contests.models.prepared import on_shelf
from contests.rolls.actions import end_interlude
from contests.rules.adventures import Script
from contests.stage.actions import heroes_here, show_picture
from contests.stage.records import Page, PageKind


def open_scene(play: Play, scene: Prepared) -> None:
    """Its picture is on every screen while the GM reads. It joins the story only at Start."""
    if picture := illustrated(play.tabletop, scene).picture:
        show_picture(play, picture, "scene-picture")


def before_start(play: Play, prepared: Prepared) -> None:
    """The scene's page comes before whatever it starts, and is undone with that."""
    if not prepared.script:
        return
    script, adventure = illustrated(play.tabletop, prepared), play.game.adventure.title
    end_interlude(play)
    if script.picture:
        play.change(play.table, picture=plain(script.picture))
    heroes = heroes_here(play)
    page = Page(PageKind.SCENE, script.picture, heroes, script.read, prepared.title, adventure)
    play.record("page", page, undo=Undo.AHEAD)


def after_start(play: Play, prepared: Prepared) -> None:
    """It records no event."""
    if prepared.script:
        calls = [event for event in play.events if event.kind.startswith("call-")]
        made = (change for event in calls for change in event.changes if change.get("created"))
        rolls = tuple(change["id"] for change in made if change["model"] == Roll._meta.label)
        play.change(play.table, scene=plain(Playing(prepared.pk, play.table.number - 1, rolls)))


def follow_scene(play: Play) -> None:
    """A correction may turn the outcome round, so this looks again after every tap."""
    playing = playing_at(play.table)
    if not playing or playing.overruled or play.table.deleted_at:
        return
    if not (scene := on_shelf(play.table).filter(pk=playing.scene).first()):
        return
    script, rolls = illustrated(play.tabletop, scene), _rolls(play, playing)
    if any(roll.is_open for roll in rolls):
        return
    outcome = _by_rolls(play, script, rolls) if playing.rolls else _by_event(play, script, playing)
    if outcome and outcome != playing.outcome:
        with play.following_on():
            _tell(play, script, replace(playing, outcome=outcome))


def overrule(play: Play, scene: Prepared, outcome: Outcome) -> None:
    """A scene that an older release started has no `Playing`, so only this gives its outcome."""
    require_current(scene.script and scene.used and not scene.finished)
    playing = playing_at(play.table) or Playing(scene.pk, play.table.number)
    require_current(playing.scene == scene.pk and playing.outcome != outcome)
    _tell(
        play, illustrated(play.tabletop, scene), replace(playing, outcome=outcome, overruled=True)
    )


def leave_scene(play: Play, scene: Prepared, *, is_last: bool) -> None:
    """If the GM has not waited for every roll, the story tells the outcome of the dice so far."""
    playing = playing_at(play.table)
    if playing and playing.scene == scene.pk and not playing.outcome:
        script = illustrated(play.tabletop, scene)
        if outcome := _by_rolls(play, script, _rolls(play, playing)):
            _tell(play, script, replace(playing, outcome=outcome), shows_picture=is_last)
    play.change(play.table, scene=None)


def _rolls(play: Play, playing: Playing) -> list[Roll]:
    return list(play.table.rolls.filter(pk__in=playing.rolls))


def _by_rolls(play: Play, script: Script, rolls: Sequence[Roll]) -> Outcome | None:
    results = [play.game.result_of(roll).good for roll in rolls if roll.is_shown]
    if not results:
        return None
    is_success = 2 * sum(results) >= len(results) if script.needs_half else any(results)
    return Outcome.SUCCESS if is_success else Outcome.MISS


def _by_event(play: Play, script: Script, playing: Playing) -> Outcome | None:
    since = play.table.events.filter(number__gt=playing.since, kind=script.succeeds_on or "ending")
    if not (event := since.exclude(undo=Undo.UNDONE).order_by("number").first()):
        return None
    told = LogEntry.read(event.line or {}).wording(Reader(play.tabletop, ONLOOKER))
    return Outcome.SUCCESS if script.succeeds_on or told.good else Outcome.MISS


def _tell(play: Play, script: Script, playing: Playing, shows_picture: bool = True) -> None:
    """The dice stay where they landed, on the new picture."""
    is_success = playing.outcome is Outcome.SUCCESS
    picture = script.success_picture if is_success else script.miss_picture
    if picture and shows_picture:
        play.change(play.table, picture=plain(picture))
    play.change(play.table, scene=plain(playing))
    words, shown = script.success if is_success else script.miss, picture if shows_picture else None
    play.record("outcome", Page(PageKind.OUTCOME, shown, heroes_here(play), words))
