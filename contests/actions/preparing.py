"""What the GM makes ready ahead of play. No event tells of it, so no player hears of it."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from characters import codes
from characters.models import plain
from characters.rules.refusal import require
from contests import limits, topics
from contests.adventures import ADVENTURES
from contests.models import Prepared, Table, Undo
from contests.models.prepared import on_shelf
from contests.play import Play, still

# The dialogs that can be saved.
DIALOGS = ("call", "goal", "obstacle")


def find(table: Table, pk: str) -> Prepared | None:
    number = codes.small_number(pk)
    return on_shelf(table).filter(pk=number).first() if number else None


def save(
    play: Play, dialog: str, title: str, answers: dict[str, Any], before: Prepared | None
) -> None:
    require(dialog in DIALOGS, _("That cannot be saved for later."))
    title = title or _("A roll")
    if before and before.dialog == dialog:
        play.store(before, title=before.title if before.script else title, answers=answers)
    else:
        require(
            on_shelf(play.table).filter(script={}).count() < limits.SAVED_FOR_LATER,
            _("A table can keep %d things for later. Remove one first.") % limits.SAVED_FOR_LATER,
        )
        play.create(Prepared(table=play.table, title=title, dialog=dialog, answers=answers))
    play.record("prepare", undo=Undo.NEVER)


def note_started(play: Play, prepared: Prepared) -> None:
    """Undoing what it started makes it ready again."""
    play.change(prepared, used=True)
    play.touch(topics.PREPARED)
    play.record("scene", undo=Undo.ALONG)


def finish(play: Play, scene: Prepared) -> None:
    """Undoing a scene's last step brings the scene back into view."""
    still(scene.script and not scene.finished)
    play.change(scene, finished=True)
    play.record("scene", undo=Undo.ALONG)


def return_to(play: Play, scene: Prepared) -> None:
    """Makes this the scene in view, ready to start, whether it is behind or ahead."""
    still(scene.script)
    for each in _scenes(play.table):
        play.change(each, finished=each.pk < scene.pk, used=each.used and each.pk < scene.pk)
    play.record("scene", undo=Undo.ALONG)


def remove(play: Play, *prepared: Prepared) -> None:
    """Undo reads the row of anything that has been played, so that row stays, with no words."""
    has_played = play.table.events.filter(kind="scene", undo=Undo.ALONG).exists()
    for each in prepared:
        if each.used or (each.script and has_played):
            play.store(each, removed=True, title="", answers={}, script={})
        else:
            each.delete()
    play.touch(topics.PREPARED)
    play.record("prepare", undo=Undo.NEVER)


def load_adventure(play: Play) -> None:
    """The scenes are copied, so that the GM may change them and an upgrade does not."""
    still(not _scenes(play.table).exists())
    for scene in ADVENTURES[play.table.game].scenes:
        parts = {"title": scene.title, "dialog": scene.dialog, "script": plain(scene.script)}
        answers = {"title": scene.title, **scene.answers}
        play.create(Prepared(table=play.table, answers=answers, **parts))
    play.record("prepare", undo=Undo.NEVER)


def put_adventure_away(play: Play) -> None:
    remove(play, *_scenes(play.table))


def _scenes(table: Table) -> QuerySet[Prepared]:
    """An adventure's scenes have a script. What the GM saved has none."""
    return on_shelf(table).exclude(script={})
