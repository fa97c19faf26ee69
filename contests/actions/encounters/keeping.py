"""Writes what the rules give back: the encounter, the sheets and the clock."""

from dataclasses import replace
from typing import Any

from characters.models import plain
from contests import topics
from contests.models import Encounter
from contests.play import Play, still
from contests.rules.gold_glory.party import Party
from contests.scene import fetch_encounter
from contests.terms.encounters import State, clock_of, state_of, without_dice


def named(play: Play, pk: int) -> State:
    """The encounter that a request names, if it is still on the table."""
    still(play.scene.encounter and play.scene.encounter.pk == pk)
    return state_of(play.scene)


def keep_state(play: Play, state: State) -> None:
    scene, was_fighting = play.scene, play.scene.fighting
    fields = {"kind": "fight" if state.fight else "obstacle", "state": plain(without_dice(state))}
    if scene.encounter:
        play.change(scene.encounter, **fields)
    else:
        keep_clock(play, stopped_by=play.create(Encounter(table=play.table, **fields)).pk)
        scene.forget(fetch_encounter)
    if scene.fighting != was_fighting:
        # A sheet offers less during a fight.
        play.touch(topics.EVERYTHING)


def take_away(play: Play) -> None:
    if play.scene.encounter:
        keep_clock(play, stopped_by=None)


def keep_party(play: Play, party: Party) -> None:
    for who, sheet in party.items():
        seat = play.scene.seats[who]
        if sheet is not seat.hero.gold:
            play.set_sheet(seat, sheet)


def keep_clock(play: Play, **changes: Any) -> None:
    now = plain(clock_of(play.table)) | {"stopped_by": play.table.clock.get("stopped_by")}
    play.change(play.table, clock=now | changes)


def amend(play: Play, **changes: Any) -> None:
    keep_state(play, replace(state_of(play.scene), **changes))
