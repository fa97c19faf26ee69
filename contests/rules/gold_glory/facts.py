"""What happened, small enough for a log. A fact holds ids and keys, and never typed words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from characters.rules.language import Text, _, ngettext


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
    Did.SPENT_MANA: Text("{hero} spends {amount} Mana."),
    Did.USED: Text("{hero} uses {what}."),
    Did.HEALED: Text("{hero} gets {amount} Endurance back."),
    Did.GOT_MANA: Text("{hero} gets {amount} Mana back."),
    Did.LOST: Text("{hero} loses {amount} Endurance."),
    Did.FIZZLED: Text("{hero}’s spell fizzles out."),
    Did.TENDED: Text("{hero} tends {friend}."),
    Did.DECLARED: Text("{hero} keeps {what} ready."),
    Did.KEPT: Text("{hero} did not need {what}, and keeps it."),
    Did.LAPSED: Text("{hero} no longer has {what} ready."),
    Did.IDEA: Text("A clever idea helps the party!"),
    Did.AIM_MET: Text("The plan works!"),
    Did.AIM_FAILED: Text("The party comes through, but not as planned."),
    Did.ALARM: Text("The alarm is raised!"),
    Did.SPELL_ENDED_IT: Text("{hero} ends it with a spell!"),
    Did.LEFT_OVER: Text("The party is worn out. The loss left over is {amount}."),
    Did.ROUND: Text("Round {amount} begins."),
    Did.STRUCK: Text("{hero} hits {foe} for {amount}."),
    Did.MISSED: Text("{hero} misses {foe}."),
    Did.FOE_OUT: Text("{foe} is out of the fight!"),
    Did.AIMED: Text("{foe} goes for {hero}!"),
    Did.FOE_WAITED: Text("{foe} waits."),
    Did.DODGED: Text("{hero} holds off {foe}."),
    Did.ARMOUR_HELD: Text("{hero}’s armour stops {foe}."),
    Did.TAKEN_OUT: Text("{hero} is taken out. A friend can help!"),
    Did.CAME_ROUND: Text("{hero} is back up."),
    Did.HELPED: Text("{hero} helps {friend}."),
    Did.WAITED: Text("{hero} waits."),
    Did.FLED: Text("{hero} gets away."),
    Did.STUCK: Text("{hero} cannot get away yet."),
    Did.DRAINED: Text("{hero}’s armour is heavy. It costs {amount} Endurance."),
    Did.WON: Text("The party wins the fight!"),
    Did.GOT_AWAY: Text("The fight is over. Time to run!"),
    Did.BEATEN: Text("The foes win this time. The story goes on!"),
    Did.CALLED_OFF: Text("The GM calls it off."),
    # `sentence_for` translates these two.
    Did.MARCHED: "The party explores for {amount} turn{s}.",
    Did.TIRED: "{hero} gets {amount} fatigue token{s}.",
    Did.MUST_REST: Text("{hero} must rest or faint."),
    Did.RESTED: Text("The party rests for a turn."),
    Did.FAINTED: Text("{hero} faints, and wakes a turn later."),
    Did.TALKED_ROUND: Text("{hero} talks {foe} out of the fight!"),
    Did.STALLED: Text("{hero} makes {foe} stop and think."),
    Did.IGNORED: Text("{hero} talks, but {foe} will not listen."),
    Did.FOE_STALLED: Text("{foe} is still thinking, and does not attack."),
    Did.TRIED_IDEA: Text("{hero} tries an idea."),
}


def tell(fact: Fact, heroes: Mapping[int, str], foes: Sequence[str] = ()) -> str:
    """The fact as plain text, given the names of the heroes and the labels of the foes."""
    named = GEAR.get(fact.what) or MOVES.get(fact.what)
    return sentence_for(fact.did, fact.amount).format(
        hero="" if fact.hero is None else heroes.get(fact.hero, _("A hero")),
        friend="" if fact.friend is None else heroes.get(fact.friend, _("a friend")),
        foe=foes[fact.foe] if fact.foe is not None and fact.foe < len(foes) else _("A foe"),
        what=named.name if named else _("Mana"),
        amount=fact.amount,
    )


def sentence_for(did: Did, amount: int = 0) -> str:
    """The two that count something are looked up here, as each language has its own plurals."""
    if did is Did.MARCHED:
        return ngettext(
            "The party explores for {amount} turn.",
            "The party explores for {amount} turns.",
            amount,
        )
    if did is Did.TIRED:
        return ngettext(
            "{hero} gets {amount} fatigue token.", "{hero} gets {amount} fatigue tokens.", amount
        )
    return str(SENTENCES[did])
