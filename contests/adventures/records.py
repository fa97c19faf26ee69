"""Reading what the GM saved for later, a table's copy of its adventure, and the scene in play."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
from django.db.models import QuerySet

from contests.adventures import older
from contests.engine.games import game_at
from contests.engine.tabletop import Tabletop
from contests.models import Prepared, Seat, Table
from contests.models.prepared import on_shelf
from contests.rules.adventures.drafts import linked
from contests.rules.adventures.shape import FOLLOWING, Adventure, Scene
from contests.rules.adventures.translating import marked, note_as_ours


@dataclass(frozen=True)
class Playing:
    """What `Table.scene` holds, from Start until the GM moves on."""

    # The id of the scene's `Prepared` row, and the number of the last event before it began.
    scene: int
    since: int
    # The ids of the rolls that Start called, or the number of the vote that it began.
    rolls: tuple[int, ...] = ()
    vote: int = 0
    # A key of `Scene.by_key`, once there is an outcome.
    outcome: str = ""
    # The GM has picked the outcome, so the dice no longer do.
    overruled: bool = False


def shipped_in(folder: Path) -> list[Adventure]:
    """Our own files need none of the loader's tidying. A test holds them to its checks."""
    files = sorted(folder.glob("*.json"))
    adventures = [msgspec.json.decode(each.read_bytes(), type=Adventure) for each in files]
    for each in adventures:
        note_as_ours(each)
    return list(map(marked, adventures))


def playing_at(table: Table) -> Playing | None:
    return msgspec.convert(table.scene, Playing) if table.scene else None


def playing_in(table: Table, row: Prepared) -> Playing | None:
    """`Table.scene` outlasts an adventure that is put away, so it may be about another row."""
    playing = playing_at(table)
    return playing if playing and playing.scene == row.pk else None


def outcome_of(table: Table, row: Prepared) -> str:
    """The key of how this scene has turned out. It is blank until that is known."""
    playing = playing_in(table, row)
    return playing.outcome if playing else ""


def scenes_at(table: Table) -> QuerySet[Prepared]:
    return on_shelf(table).exclude(script={})


def row_in_view(table: Table) -> Prepared | None:
    return scenes_at(table).filter(finished=False).first()


def scene_of(row: Prepared) -> Scene:
    """For a row that has a `script`. What the GM saved for later has none."""
    if older.is_older(row):
        return marked(older.scene_of(row, game_at(row.table).scenes.shipped[0]))
    return marked(msgspec.convert(row.script, Scene))


def row_after(rows: list[Prepared], row: Prepared, id: str | None) -> Prepared | None:
    """Where an outcome of `row` leads, among the `rows` of its adventure."""
    if id == FOLLOWING:
        return next((each for each in rows if each.pk > row.pk), None)
    return next((each for each in rows if id and each.script.get("id") == id), None)


def found_at(table: Table) -> list[str]:
    every = scenes_at(table).values_list("found", flat=True)
    return list(dict.fromkeys(each for found in every for each in found))


def next_on_shelf(table: Table, also_finished: str = "") -> Adventure:
    """The first of ours that this table has not finished. After them all, it begins again."""
    finished = table.playthroughs.filter(finished=True).values_list("cover", flat=True)
    keys = {also_finished, *(msgspec.convert(cover, Adventure).key for cover in finished)}
    shipped = game_at(table).scenes.shipped
    return next((each for each in shipped if each.key not in keys), shipped[0])


def covers_at(table: Table, most: int) -> list[Adventure]:
    """Of its latest adventures, newest first. Earlier releases had only one, and stored none."""
    stored = table.playthroughs.order_by("-pk").values_list("cover", flat=True)[:most]
    covers = [marked(msgspec.convert(each, Adventure)) for each in stored]
    return covers or [game_at(table).scenes.shipped[0]]


def cover_at(table: Table) -> Adventure:
    return covers_at(table, 1)[0]


def adventure_at(table: Table) -> Adventure:
    """The table's own copy, or else the one that "Load the adventure" would give it."""
    scenes = tuple(map(scene_of, scenes_at(table)))
    return replace(cover_at(table), scenes=linked(scenes)) if scenes else next_on_shelf(table)


def goal_key(row: Prepared) -> str:
    """What ties the scene that offers a goal to the scene that pays for it."""
    if older.is_older(row):
        return older.goal_key(row)
    scene = scene_of(row)
    return f"{cover_at(row.table).key}/{scene.step.pays or scene.id}"


def saved_for(tabletop: Tabletop, prepared: Prepared) -> list[Seat]:
    """Of the heroes whom it was saved for, those who are still here."""
    return [seat for seat in tabletop.here if seat.key in prepared.answers.get("seats", ())]


def answers_now(tabletop: Tabletop, prepared: Prepared) -> dict[str, Any]:
    """The saved answers, less any hero who has gone."""
    gone = [seat.key for seat in tabletop.seats.values() if not seat.is_here]
    return {
        name: [each for each in answer if each not in gone] if isinstance(answer, list) else answer
        for name, answer in prepared.answers.items()
        if answer not in gone
    }
