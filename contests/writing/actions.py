"""Changes to an adventure that is being written. The caller holds its row's lock."""

from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _

from characters import codes
from characters.models import plain
from characters.rules.refusal import require
from contests import limits
from contests.models import OwnAdventure
from contests.rules.adventures import drafts
from contests.rules.adventures.shape import Adventure, Scene
from contests.writing.records import DeletedScene, Values, deleted_scenes, scene_from


def new_id() -> str:
    return f"scene-{codes.new_key()[:4]}"


def _store(row: OwnAdventure, draft: Adventure, deleted: list[DeletedScene] | None = None) -> None:
    row.data, row.opened_on = plain(draft), max(row.opened_on, timezone.localdate())
    if deleted is not None:
        row.deleted_scenes = plain(deleted[: limits.DELETED_SCENES])
    row.save(update_fields=["data", "deleted_scenes", "opened_on"])


def find_scene(row: OwnAdventure, id: str) -> Scene | None:
    """A deleted one too, since another tab may still be typing in it."""
    deleted = (each.scene for each in deleted_scenes(row) if each.scene.id == id)
    return row.draft.scene(id) or next(deleted, None)


def _unused_id(row: OwnAdventure) -> str:
    return next(id for id in iter(new_id, None) if not find_scene(row, id))


def set_cover(row: OwnAdventure, values: Values) -> None:
    _store(row, replace(row.draft, **values))


def set_scene(row: OwnAdventure, id: str, values: Values, branches: list[str]) -> None:
    """`branches` names the outcomes that are to lead to new scenes."""
    for name in branches:
        branch = drafts.new_scene(_unused_id(row), values["place"] or "meadow")
        _store(row, drafts.branched(row.draft, id, branch))
        values = values | {name: branch.id}
    scene = scene_from(id, values)
    deleted = [replace(d, scene=scene) if d.scene.id == id else d for d in deleted_scenes(row)]
    _store(row, drafts.replaced(row.draft, scene), deleted)


def add(row: OwnAdventure, scene: Scene, new: str) -> None:
    """The new one comes after `scene`, and begins in the same place."""
    if not find_scene(row, new):
        fresh = drafts.new_scene(new, scene.picture.place if scene.picture else "meadow")
        _store(row, drafts.added_after(row.draft, scene, fresh))


def copy(row: OwnAdventure, scene: Scene, new: str) -> None:
    if not find_scene(row, new):
        place = drafts.place_of(row.draft, scene.id) + 1
        _store(row, drafts.inserted(row.draft, place, replace(scene, id=new)))


def move(row: OwnAdventure, scene: Scene, to: int) -> None:
    _store(row, drafts.inserted(drafts.without(row.draft, scene.id), to, scene))


def delete(row: OwnAdventure, scene: Scene) -> None:
    draft = row.draft
    require(len(draft.scenes) > 1, _("An adventure needs one scene. Add another first."))
    deleted = DeletedScene(scene, drafts.place_of(draft, scene.id))
    _store(row, drafts.without(draft, scene.id), [deleted, *deleted_scenes(row)])


def bring_back(row: OwnAdventure, id: str) -> None:
    deleted = deleted_scenes(row)
    for each in (each for each in deleted if each.scene.id == id):
        others = [other for other in deleted if other is not each]
        _store(row, drafts.inserted(row.draft, each.place, each.scene), others)
