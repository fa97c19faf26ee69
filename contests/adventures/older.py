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

# Such a row has only its title, as release 0.1.0 worded it. These are the same scenes' ids today.
_IDS = {
    "Hunt for clues": "clues",
    "Win over the ferry goose": "goose",
    "Get past the tickle sheep": "pillows",
    "Tiptoe across the kitchen": "tiptoe",
    "Make a better rattle": "rattle",
    "Ride the bell home": "ride",
    "Bring back the runaway pie": "goal",
    "Follow the crumbs": "crumbs",
    "Cross the Wobbly Bog": "bog",
    "The grumpy mushrooms": "mushrooms",
    "The gingerbread knights": "knights",
    "Cheer up the pie": "pie",
    "The Feast": "feast",
}


def is_older(row: Prepared) -> bool:
    return "id" not in row.script


def goal_key(row: Prepared) -> str:
    script = msgspec.convert(row.script, Script)
    return script.offers or script.pays_for


def scene_of(row: Prepared, ours: Adventure) -> Scene:
    """Its words and its roll are as stored. Its pictures are those of its namesake in `ours`."""
    script, answers = msgspec.convert(row.script, Script), row.answers
    namesake = ours.scene(_IDS.get(row.title, "")) or Scene("")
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
