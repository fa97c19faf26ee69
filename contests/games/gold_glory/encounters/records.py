"""An obstacle, a fight and the clock as they are stored, read back into the rules, and logged."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

import msgspec
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from characters.models import plain
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from characters.site.sentences import isolated
from contests.engine.events import LogEntry, Wording
from contests.engine.tabletop import Tabletop, open_roll
from contests.engine.visibility import Reader
from contests.games.gold_glory.encounters.steps import NAMED_BY_FACT
from contests.games.gold_glory.rolls.records import FoeName, Part, landed, part_of
from contests.models import Encounter, Roll, RollState, Seat, Table
from contests.rules.adventures.shape import When
from contests.rules.gold_glory import planning
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.clock import Clock
from contests.rules.gold_glory.facts import Did, Fact, sentence_for
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.foes import BESTIARY, Foe
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.rules.gold_glory.party import Party, standing

# The topic of a change to an `Encounter`.
ENCOUNTER = "encounter"
FIGHT_ENDINGS = {Did.WON, Did.GOT_AWAY, Did.BEATEN, Did.CALLED_OFF}
# Where the log's sentence differs from the one that the rules give for the screens.
_LOG_SENTENCES = {
    Did.FIZZLED: gettext_lazy("{hero} sees the spell fizzle out."),
    Did.TENDED: gettext_lazy("{hero} tends a friend."),
    Did.HELPED: gettext_lazy("{hero} helps a friend."),
    Did.AIMED: gettext_lazy("{hero} must defend against {foe}!"),
    Did.ARMOUR_HELD: gettext_lazy("{hero} is safe. Armour stops {foe}."),
    Did.DRAINED: gettext_lazy("{hero} loses {amount} Endurance to heavy armour."),
}
_AIMS_MET = {
    Approach.DISPERSAL: gettext_lazy("The party scares them off!"),
    Approach.EXTERMINATION: gettext_lazy("The party wins, and none get away!"),
    Approach.BLITZKRIEG: gettext_lazy("The party wins in a flash!"),
    Approach.ASSASSINATION: gettext_lazy("The party wins, and nobody finds out!"),
    Approach.CAPTURE: gettext_lazy("The party catches them all!"),
}


@dataclass(frozen=True)
class Progress:
    """An obstacle or a fight, and its latest news. `told` is whether the log has its ending."""

    obstacle: Obstacle | None = None
    fight: Fight | None = None
    news: tuple[Fact, ...] = ()
    told: bool = False

    @property
    def foes(self) -> tuple[Foe, ...]:
        met = self.fight or self.obstacle
        return met.foes if met else ()

    @property
    def is_open(self) -> bool:
        met = self.fight or self.obstacle
        return bool(met and met.is_open)


def party_of(tabletop: Tabletop) -> Party:
    return {seat.pk: seat.hero.gold for seat in tabletop.here}


def head_count(tabletop: Tabletop) -> int:
    """The heroes whom a foe's Endurance is measured against."""
    return max(1, len(standing(party_of(tabletop))))


@dataclass(frozen=True)
class StoredClock(Clock):
    # The id of the encounter on the table. Keeping it here spares every other roll a query.
    stopped_by: int | None = None
    # The heroes who fainted in the turn that has just passed.
    fainted: tuple[int, ...] = ()


@dataclass(frozen=True)
class OwnFoe:
    """A foe that the GM has typed in. `picture` is the key of one of the cast, or blank."""

    name: str
    threat: int
    picture: str


def own_foes(table: Table) -> dict[str, OwnFoe]:
    """By name, newest first."""
    return {each.name: each for each in msgspec.convert(table.own_foes, list[OwnFoe])}


def clock_of(table: Table) -> StoredClock:
    return msgspec.convert(table.clock, StoredClock)


def fetch_encounter(tabletop: Tabletop) -> Encounter | None:
    return Encounter.objects.filter(pk=clock_of(tabletop.table).stopped_by or 0).first()


def encounter_of(tabletop: Tabletop) -> Encounter | None:
    return tabletop.cached(fetch_encounter) if clock_of(tabletop.table).stopped_by else None


def is_fighting(tabletop: Tabletop) -> bool:
    encounter = encounter_of(tabletop)
    return bool(encounter and encounter.is_open_fight)


def open_parts(tabletop: Tabletop) -> Iterator[tuple[Seat, Roll, Part]]:
    for seat in tabletop.here:
        if (roll := open_roll(seat)) and (part := part_of(roll)):
            yield seat, roll, part


def ballot_key(tabletop: Tabletop, obstacle: Obstacle) -> str:
    """Once an approach is settled, a wish to change it is a new question."""
    return f"obstacle-{clock_of(tabletop.table).stopped_by}-{obstacle.approach or ''}"


def leading_roll(tabletop: Tabletop) -> Roll | None:
    return next((roll for _seat, roll, part in open_parts(tabletop) if not part.deed), None)


def progress_of(tabletop: Tabletop) -> Progress:
    """Until it is kept, an obstacle's dice are stored only in the leader's `Roll`."""
    if (encounter := encounter_of(tabletop)) is None:
        return Progress()
    progress = _renamed(msgspec.convert(encounter.state, Progress), lambda key: BESTIARY[key].name)
    obstacle, roll = progress.obstacle, leading_roll(tabletop)
    if not (obstacle and roll) or roll.state == RollState.CALLED:
        return progress
    if obstacle.stage is not Stage.PLANNING or obstacle.leader != roll.seat_id:
        return progress
    thrown = replace(obstacle, stage=Stage.ROLLED)
    return replace(progress, obstacle=planning.rolled(thrown, {}, landed(roll)))


def to_store(progress: Progress) -> Any:
    """The reverse of `progress_of`. A foe of the bestiary is stored by its key alone."""
    if progress.obstacle and progress.obstacle.stage is Stage.ROLLED:
        unrolled = replace(progress.obstacle, stage=Stage.PLANNING, roll=None)
        progress = replace(progress, obstacle=unrolled)
    return plain(_renamed(progress, lambda key: ""))


def _renamed(progress: Progress, name_for: Callable[[str], str]) -> Progress:
    foes = tuple(replace(foe, name=name_for(foe.key)) if foe.key else foe for foe in progress.foes)
    obstacle, fight = progress.obstacle, progress.fight
    return replace(
        progress,
        obstacle=obstacle and replace(obstacle, foes=foes),
        fight=fight and replace(fight, foes=foes),
    )


def names_of(foes: Sequence[Foe]) -> tuple[FoeName, ...]:
    return tuple(FoeName.of(foes, place) for place in range(len(foes)))


def listed(foes: Sequence[FoeName]) -> str:
    counts = Counter(foe.name for foe in foes)
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())


class Arrival(StrEnum):
    OBSTACLE = auto()
    FIGHT = auto()
    MORE = auto()


class FoesArrived(LogEntry, tag="foes-arrived"):
    how: Arrival
    foes: tuple[FoeName, ...]

    def wording(self, reader: Reader) -> Wording:
        sentence = {
            Arrival.OBSTACLE: _("Trouble ahead: %(foes)s."),
            Arrival.FIGHT: _("A fight begins: %(foes)s."),
            Arrival.MORE: _("More foes join in: %(foes)s."),
        }[self.how]
        return Wording(reader.say(sentence, foes=listed(self.foes)))

    def step(self, reader: Reader) -> SafeString:
        name = {
            Arrival.OBSTACLE: _("meeting %(foes)s"),
            Arrival.FIGHT: _("the fight with %(foes)s"),
            Arrival.MORE: _("the arrival of %(foes)s"),
        }[self.how]
        return reader.say(name, foes=listed(self.foes))


class Happened(LogEntry, tag="happened"):
    """One of the rules' facts. Its foe is only a place in a list, so the name is kept beside it."""

    fact: Fact
    foe: FoeName | None

    def wording(self, reader: Reader) -> Wording:
        return Wording(format_html(self._sentence(), hero=reader.hero, **self._values()))

    def step(self, reader: Reader) -> SafeString | None:
        name, turns = NAMED_BY_FACT.get(self.fact.did), self.fact.amount
        if self.fact.did is Did.MARCHED:
            marched = ngettext(
                "exploring for %(turns)d turn", "exploring for %(turns)d turns", turns
            )
            return reader.say(marched, turns=turns)
        return reader.say(name, **self._values()) if name else None

    def _values(self) -> dict[str, object]:
        named = GEAR.get(self.fact.what) or MOVES.get(self.fact.what)
        what = named.name if named else _("Mana")
        return {"foe": isolated(self.foe), "what": what, "amount": self.fact.amount}

    def _sentence(self) -> str:
        did, amount = self.fact.did, self.fact.amount
        return str(_LOG_SENTENCES.get(did) or sentence_for(did, amount))


@dataclass(frozen=True)
class Ending:
    """How an obstacle or a fight ended. An aim that was met has its `approach`."""

    how: Did
    approach: Approach | None = None

    @property
    def story(self) -> str:
        if self.how is Did.SPELL_ENDED_IT:
            return _("A spell saves the day!")
        return str(_AIMS_MET[self.approach]) if self.approach else sentence_for(self.how)

    @property
    def good(self) -> bool:
        return self.how in (Did.WON, Did.AIM_MET, Did.SPELL_ENDED_IT)

    @property
    def verdict(self) -> str:
        return _("Won") if self.good else _("Lost") if self.how is Did.BEATEN else ""


def ending_of(progress: Progress) -> Ending | None:
    if progress.fight and (how := progress.fight.ending):
        return Ending(Did(how.value))
    return outcome_of(progress.obstacle) if progress.obstacle and not progress.is_open else None


def outcome_of(obstacle: Obstacle) -> Ending:
    """For an obstacle that is past its roll."""
    if obstacle.stage is Stage.CANCELLED:
        return Ending(Did.CALLED_OFF)
    if obstacle.ended_by_spell:
        return Ending(Did.SPELL_ENDED_IT)
    if obstacle.aim_met and obstacle.approach:
        return Ending(Did.AIM_MET, obstacle.approach)
    return Ending(Did.AIM_FAILED)


class EncounterEnded(LogEntry, tag="encounter-ended"):
    ending: Ending
    foes: tuple[FoeName, ...]

    def wording(self, reader: Reader) -> Wording:
        ending = self.ending
        return Wording(escape(ending.story), listed(self.foes), ending.verdict, ending.good)

    def scene_outcomes(self) -> tuple[str, ...]:
        own = {Approach.CAPTURE: When.CAPTURE, Approach.ASSASSINATION: When.TAKEDOWN}
        usual = When.WON if self.ending.good else When.LOST
        return (own[self.ending.approach], usual) if self.ending.approach in own else (usual,)
