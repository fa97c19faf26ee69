"""What the GM prepares ahead of play: things saved for later, and an adventure's scenes.

None of it has a line in the log, so no player hears of it until it is started.
"""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from characters import codes
from characters.models import plain
from characters.rules.refusal import require
from contests import limits
from contests.adventures import telling
from contests.adventures.records import saved_for, script_of
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Title
from contests.models import Prepared, Table, Undo
from contests.models.prepared import on_shelf
from contests.stage.actions import celebrate


def find_prepared(table: Table, pk: str) -> Prepared | None:
    number = codes.small_number(pk)
    return on_shelf(table).filter(pk=number).first() if number else None


def scenes_at(table: Table) -> QuerySet[Prepared]:
    return on_shelf(table).exclude(script={})


def save_for_later(
    play: Play, dialog: str, title: Title, answers: dict[str, Any], before: Prepared | None
) -> None:
    """`before` is the row that the GM was adjusting, if any."""
    require(play.game.dialogs[dialog].can_be_saved, _("That cannot be saved for later."))
    if before and before.dialog == dialog and before.script:
        # A scene keeps its name in the adventure, whatever its roll is called.
        play.store(before, answers=answers | {"title": title.text})
    elif before and before.dialog == dialog:
        play.store(before, answers=answers, **title.columns)
    else:
        require(
            on_shelf(play.table).filter(script={}).count() < limits.SAVED_FOR_LATER,
            _("A table can keep %d things for later. Remove one first.") % limits.SAVED_FOR_LATER,
        )
        play.create(Prepared(table=play.table, dialog=dialog, answers=answers, **title.columns))
    play.record("prepare", undo=Undo.NEVER)


def start(play: Play, prepared: Prepared) -> None:
    """Sends its dialog as the GM would, with no answer changed."""
    script, dialog = script_of(prepared), play.game.dialogs[prepared.dialog]
    require_current(not (script and prepared.used))
    if dialog.needs_heroes:
        require(play.tabletop.seated, _("Nobody is seated yet. Let a hero in first."))
        require(play.tabletop.here, _("Nobody is here today. Tap “Here now” beside a hero first."))
    gone = _("The heroes that this was saved for have left. Tap Adjust to pick others.")
    require("seats" not in prepared.answers or saved_for(play.tabletop, prepared), gone)
    query = dialog.query_for(play.tabletop, script) if script else {}
    telling.before_start(play, prepared)
    if query is not None:
        form = dialog(play.tabletop, query | {"prepared": str(prepared.pk)}).filled()
        form.perform(play, form.answers())
    note_started(play, prepared)


def note_started(play: Play, prepared: Prepared) -> None:
    """Undoing what it started makes it ready again."""
    play.change(prepared, used=True)
    telling.after_start(play, prepared)
    play.touch(topics.PREPARED)
    play.record("scene", undo=Undo.ALONG if play.has_step else Undo.STEP)


def finish(play: Play, scene: Prepared) -> None:
    """Turning the page is a step of its own, so Undo turns it back and does no more."""
    require_current(scene.script and not scene.finished)
    following = scenes_at(play.table).filter(finished=False).exclude(pk=scene.pk).first()
    telling.leave_scene(play, scene, is_last=not following)
    play.change(scene, finished=True)
    play.game.end_scene(play)
    play.record("scene")
    with play.following_on():
        if following:
            telling.open_scene(play, following)
        else:
            celebrate(play)


def return_to(play: Play, scene: Prepared) -> None:
    """Makes this the scene in view, ready to start, whether it is behind or ahead."""
    require_current(scene.script)
    for each in scenes_at(play.table):
        play.change(each, finished=each.pk < scene.pk, used=each.used and each.pk < scene.pk)
    require_current(play.has_changes)
    play.change(play.table, scene=None)
    play.record("scene")
    with play.following_on():
        telling.open_scene(play, scene)


def remove(play: Play, *prepared: Prepared) -> None:
    """Undo may still need the row of something that was played, so that is emptied instead."""
    has_played = play.table.events.filter(kind="scene").exclude(undo=Undo.UNDONE).exists()
    for each in prepared:
        if each.used or (each.script and has_played):
            play.store(each, removed=True, title="", quote_id=None, answers={}, script={})
        else:
            each.delete()
    play.touch(topics.PREPARED)
    play.record("prepare", undo=Undo.NEVER)


def put_away(play: Play) -> None:
    """Its last picture stays on the stage, and its pages stay in the story."""
    remove(play, *scenes_at(play.table))


def load_adventure(play: Play) -> None:
    """The scenes are copied, so that the GM may change them and an upgrade does not."""
    require_current(not scenes_at(play.table).exists())
    for scene in play.game.adventure.scenes:
        parts = {"title": scene.title, "dialog": scene.dialog, "script": plain(scene.script)}
        answers = {"title": scene.title, **scene.answers}
        play.create(Prepared(table=play.table, answers=answers, **parts))
    play.record("prepare", undo=Undo.NEVER)
    telling.open_scene(play, scenes_at(play.table)[0])
