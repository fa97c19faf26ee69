"""Reads the scenes that a table loaded before adventures had branches or pictures."""

from dataclasses import replace

import msgspec

from contests.models import Prepared
from contests.rules.adventures import Script
from contests.rules.adventures.shape import (
    FOLLOWING,
    Adventure,
    Kind,
    Outcome,
    Scene,
    When,
    Who,
    outcomes_of,
)

_KINDS = {"call": Kind.ROLL, "obstacle": Kind.OBSTACLE, "goal": Kind.GOAL, "complete": Kind.PAYMENT}


def is_older(row: Prepared) -> bool:
    return "id" not in row.script


def goal_key(row: Prepared) -> str:
    script = msgspec.convert(row.script, Script)
    return script.offers or script.pays_for


def scene_of(row: Prepared, ours: Adventure) -> Scene:
    """Its words and its roll are as stored. Its pictures are those of its namesake in `ours`."""
    script, answers = msgspec.convert(row.script, Script), row.answers
    namesake = next((each for each in ours.scenes if each.title == row.title), Scene(""))
    kind = Kind.CONTEST if answers.get("kind") == "extended" else _KINDS[row.dialog]
    step = replace(
        namesake.step,
        kind=Kind.FIGHT if answers.get("fight") else kind,
        who=Who.ONE if script.for_one else namesake.step.who,
        difficulty=answers.get("difficulty") or answers.get("need") or answers.get("base") or 1,
    )
    # Every scene had two outcomes then, even one with no dice.
    good, bad = (*outcomes_of(kind), When.MISS)[:2]
    pictures = [*(each.picture for each in namesake.outcomes), None, None]
    outcomes = (
        Outcome(good, script.success_if, words=script.success, picture=pictures[0], next=FOLLOWING),
        Outcome(bad, script.miss_if, words=script.miss, picture=pictures[1], next=FOLLOWING),
    )
    words = (script.read, script.do, script.meanwhile)
    return Scene(str(row.pk), row.title, namesake.picture, *words, step, outcomes)
