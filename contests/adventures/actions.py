"""What the GM prepares ahead of play: things saved for later, and an adventure's scenes.

None of it has a line in the log, so no player hears of it until it is started.
"""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.refusal import Refused, require
from contests import limits
from contests.adventures import telling
from contests.adventures.records import (
    cover_at,
    next_on_shelf,
    row_after,
    row_in_view,
    saved_for,
    scene_of,
    scenes_at,
)
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Title
from contests.models import OwnAdventure, Playthrough, Prepared, Table, Undo
from contests.models.prepared import on_shelf
from contests.rules.adventures.checks import problems
from contests.rules.adventures.shape import Adventure, Kind, Scene
from contests.stage.actions import celebrate


def find_prepared(table: Table, pk: int | None) -> Prepared | None:
    return on_shelf(table).filter(pk=pk).first() if pk else None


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


def is_past_start(prepared: Prepared) -> bool:
    """A scene starts once, and only while it is in view. What was saved for later can repeat."""
    return bool(prepared.script and (prepared.used or prepared.finished))


def start(play: Play, prepared: Prepared) -> None:
    """Sends its dialog as the GM would, with no answer changed. A scene that is told has none."""
    require_current(not is_past_start(prepared))
    dialog = play.game.dialogs[prepared.dialog] if prepared.dialog else None
    if dialog and dialog.needs_heroes:
        require(play.tabletop.seated, _("Nobody is seated yet. Let a hero in first."))
        require(play.tabletop.here, _("Nobody is here today. Tap “Here now” beside a hero first."))
    gone = _("The heroes that this was saved for have left. Tap Adjust to pick others.")
    require("seats" not in prepared.answers or saved_for(play.tabletop, prepared), gone)
    query = dialog.query_for(play.tabletop, prepared) if dialog and prepared.script else {}
    telling.before_start(play, prepared)
    if dialog and query is not None:
        form = dialog(play.tabletop, query | {"prepared": str(prepared.pk)}).filled()
        form.perform(play, form.answers())
    note_started(play, prepared)


def note_started(play: Play, prepared: Prepared) -> None:
    """Undoing what it started makes it ready again."""
    play.change(prepared, used=True)
    telling.after_start(play, prepared)
    play.touch(topics.PREPARED)
    play.record("scene", undo=Undo.ALONG if play.has_step else Undo.STEP)


def finish(play: Play, row: Prepared) -> None:
    """Turning the page is a step of its own, so Undo turns it back and does no more."""
    require_current(row.script and not row.finished)
    if scene_of(row).is_only_read and not row.used:
        start(play, row)
    outcome = telling.leave_scene(play, row)
    following = row_after(list(scenes_at(play.table)), row, outcome.next)
    _turn_to(play, following)
    play.game.end_scene(play)
    play.record("scene")
    with play.following_on():
        if following:
            telling.open_scene(play, following)
        else:
            celebrate(play)


def return_to(play: Play, row: Prepared) -> None:
    """Makes this the scene in view, ready to start, whether it is behind or ahead."""
    present = row_in_view(play.table)
    require_current(row.script and (row != present or row.used))
    if present and present != row:
        telling.leave_scene(play, present)
    telling.drop_vote(play)
    play.change(play.table, scene=None)
    _turn_to(play, row)
    play.record("scene")
    with play.following_on():
        telling.open_scene(play, row)


def _turn_to(play: Play, row: Prepared | None) -> None:
    for each in scenes_at(play.table).filter(finished=False):
        if each != row:
            play.change(each, finished=True)
    if row:
        play.change(row, finished=False, used=False)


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


def is_under_way(table: Table) -> bool:
    return scenes_at(table).filter(finished=False).exists()


def put_away(play: Play) -> None:
    """Its last picture stays on the stage, and its pages stay in the story."""
    rows = require_current(list(scenes_at(play.table)))
    playthrough = play.table.playthroughs.last() or _note_loading(play, cover_at(play.table))
    playthrough.finished = all(each.finished for each in rows)
    playthrough.save()
    telling.drop_vote(play)
    if play.has_changes:
        play.record("vote-off")
    remove(play, *rows)


def load_next(play: Play) -> None:
    """An adventure that has ended makes way."""
    require_current(not is_under_way(play.table))
    if scenes_at(play.table).exists():
        put_away(play)
    load(play, next_on_shelf(play.table))


def load(play: Play, adventure: Adventure, source: OwnAdventure | None = None) -> None:
    """The scenes are copied, so that neither an edit nor an upgrade disturbs the game."""
    require(adventure.game == play.table.game, _("That adventure is for the other game."))
    if found := problems(adventure, play.game.scenes.allowed):
        raise Refused(_("This adventure is not ready to play. %s") % found[0])
    if scenes_at(play.table).exists():
        put_away(play)
    _note_loading(play, adventure, source)
    for place, scene in enumerate(adventure.scenes):
        dialog, answers = opening_of(play, scene)
        parts = {"title": scene.title, "dialog": dialog, "script": plain(scene)}
        play.create(Prepared(table=play.table, answers=answers, finished=place > 0, **parts))
    play.record("prepare", undo=Undo.NEVER)
    telling.open_scene(play, scenes_at(play.table)[0])


def opening_of(play: Play, scene: Scene) -> tuple[str, dict[str, Any]]:
    """The dialog that Start sends, and its answers."""
    shared = {Kind.TELL: "", Kind.CHOICE: "choice"}
    kind = scene.step.kind
    dialog, answers = (shared[kind], {}) if kind in shared else play.game.scenes.opening(scene)
    return dialog, plain({"title": scene.title, **answers})


def _note_loading(
    play: Play, adventure: Adventure, source: OwnAdventure | None = None
) -> Playthrough:
    cover = plain(replace(adventure, scenes=()))
    return Playthrough.objects.create(table=play.table, source=source, cover=cover)
