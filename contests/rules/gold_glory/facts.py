"""What happened, small enough for a log. A fact holds ids and keys, and never typed words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES


class Did(StrEnum):
    SPENT_MANA = auto()
    USED = auto()
    HEALED = auto()
    GOT_MANA = auto()
    LOST = auto()
    FIZZLED = auto()
    TENDED = auto()
    DECLARED = auto()
    KEPT = auto()
    LAPSED = auto()
    IDEA = auto()
    AIM_MET = auto()
    AIM_FAILED = auto()
    ALARM = auto()
    SPELL_ENDED_IT = auto()
    LEFT_OVER = auto()
    ROUND = auto()
    STRUCK = auto()
    MISSED = auto()
    FOE_OUT = auto()
    AIMED = auto()
    FOE_WAITED = auto()
    DODGED = auto()
    ARMOUR_HELD = auto()
    TAKEN_OUT = auto()
    CAME_ROUND = auto()
    HELPED = auto()
    WAITED = auto()
    FLED = auto()
    STUCK = auto()
    DRAINED = auto()
    WON = auto()
    GOT_AWAY = auto()
    BEATEN = auto()
    CALLED_OFF = auto()
    MARCHED = auto()
    TIRED = auto()
    MUST_REST = auto()
    RESTED = auto()
    FAINTED = auto()
    TALKED_ROUND = auto()
    STALLED = auto()
    IGNORED = auto()
    FOE_STALLED = auto()
    TRIED_IDEA = auto()


@dataclass(frozen=True)
class Fact:
    """`foe` is a place among the foes, from 0. `what` is the key of an item or a move."""

    did: Did
    hero: int | None = None
    amount: int = 0
    friend: int | None = None
    foe: int | None = None
    what: str = ""


SENTENCES = {
    Did.SPENT_MANA: "{hero} spends {amount} Mana.",
    Did.USED: "{hero} uses {what}.",
    Did.HEALED: "{hero} gets {amount} Endurance back.",
    Did.GOT_MANA: "{hero} gets {amount} Mana back.",
    Did.LOST: "{hero} loses {amount} Endurance.",
    Did.FIZZLED: "{hero}’s spell fizzles out.",
    Did.TENDED: "{hero} tends {friend}.",
    Did.DECLARED: "{hero} keeps {what} ready.",
    Did.KEPT: "{hero} did not need {what}, and keeps it.",
    Did.LAPSED: "{hero} no longer has {what} ready.",
    Did.IDEA: "A clever idea helps the party!",
    Did.AIM_MET: "The plan works!",
    Did.AIM_FAILED: "The party comes through, but not as planned.",
    Did.ALARM: "The alarm is raised!",
    Did.SPELL_ENDED_IT: "{hero} ends it with a spell!",
    Did.LEFT_OVER: "The party is worn out. The loss left over is {amount}.",
    Did.ROUND: "Round {amount} begins.",
    Did.STRUCK: "{hero} hits {foe} for {amount}.",
    Did.MISSED: "{hero} misses {foe}.",
    Did.FOE_OUT: "{foe} is out of the fight!",
    Did.AIMED: "{foe} goes for {hero}!",
    Did.FOE_WAITED: "{foe} waits.",
    Did.DODGED: "{hero} holds off {foe}.",
    Did.ARMOUR_HELD: "{hero}’s armour stops {foe}.",
    Did.TAKEN_OUT: "{hero} is taken out. A friend can help!",
    Did.CAME_ROUND: "{hero} is back up.",
    Did.HELPED: "{hero} helps {friend}.",
    Did.WAITED: "{hero} waits.",
    Did.FLED: "{hero} gets away.",
    Did.STUCK: "{hero} cannot get away yet.",
    Did.DRAINED: "{hero}’s armour is heavy. It costs {amount} Endurance.",
    Did.WON: "The party wins the fight!",
    Did.GOT_AWAY: "The fight is over. Time to run!",
    Did.BEATEN: "The foes win this time. The story goes on!",
    Did.CALLED_OFF: "The GM calls it off.",
    Did.MARCHED: "The party explores for {amount} turn{s}.",
    Did.TIRED: "{hero} gets {amount} fatigue token{s}.",
    Did.MUST_REST: "{hero} must rest or faint.",
    Did.RESTED: "The party rests for a turn.",
    Did.FAINTED: "{hero} faints, and wakes a turn later.",
    Did.TALKED_ROUND: "{hero} talks {foe} out of the fight!",
    Did.STALLED: "{hero} makes {foe} stop and think.",
    Did.IGNORED: "{hero} talks, but {foe} will not listen.",
    Did.FOE_STALLED: "{foe} is still thinking, and does not attack.",
    Did.TRIED_IDEA: "{hero} tries an idea.",
}


def tell(fact: Fact, heroes: Mapping[int, str], foes: Sequence[str] = ()) -> str:
    """The fact as plain text, given the names of the heroes and the labels of the foes."""
    named = GEAR.get(fact.what) or MOVES.get(fact.what)
    return SENTENCES[fact.did].format(
        hero="" if fact.hero is None else heroes.get(fact.hero, "A hero"),
        friend="" if fact.friend is None else heroes.get(fact.friend, "a friend"),
        foe=foes[fact.foe] if fact.foe is not None and fact.foe < len(foes) else "A foe",
        what=named.name if named else "Mana",
        amount=fact.amount,
        s="" if fact.amount == 1 else "s",
    )
