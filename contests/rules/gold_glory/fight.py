"""A full fight as it stands. `rounds` and `turns` move it along. A foe is known by its place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from characters.rules.gold_glory.balance import FIRST, Balance
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.gold_glory.foes import Foe, check_foes
from contests.rules.gold_glory.party import Party, standing

AMBUSH_ROUND = 0


class Side(StrEnum):
    HEROES = "heroes"
    FOES = "foes"


class Ending(StrEnum):
    WON = "won"
    GOT_AWAY = "got_away"
    BEATEN = "beaten"
    CALLED_OFF = "called_off"


@dataclass(frozen=True)
class Aim:
    """A foe's attack, waiting for the hero's defence."""

    foe: int
    hero: int


@dataclass(frozen=True)
class Fight:
    """`endurance` is each foe's, in order. `helped` names a hero once for each bonus die owed."""

    foes: tuple[Foe, ...]
    endurance: tuple[int, ...]
    round: int = 1
    turn: Side = Side.HEROES
    acted: tuple[int, ...] = ()
    foes_acted: tuple[int, ...] = ()
    aims: tuple[Aim, ...] = ()
    helped: tuple[int, ...] = ()
    fled: tuple[int, ...] = ()
    fatigue: bool = True
    ending: Ending | None = None
    # The foes who have been talked out of their next attack.
    stalled: tuple[int, ...] = ()
    # The party's size and the table's numbers at the start, so that the fight ends as it began.
    heroes: int = 0
    balance: Balance = FIRST

    @property
    def is_open(self) -> bool:
        return self.ending is None

    @property
    def is_ambush_round(self) -> bool:
        return self.round == AMBUSH_ROUND

    @property
    def foes_up(self) -> tuple[int, ...]:
        return tuple(foe for foe, left in enumerate(self.endurance) if left)

    @property
    def foes_to_act(self) -> tuple[int, ...]:
        """Including those whose attack is waiting for a defence."""
        now = self.is_open and self.turn is Side.FOES
        return tuple(foe for foe in self.foes_up if now and foe not in self.foes_acted)

    @property
    def foes_to_aim(self) -> tuple[int, ...]:
        aimed = {aim.foe for aim in self.aims}
        return tuple(foe for foe in self.foes_to_act if foe not in aimed)

    def full_endurance(self, foe: Foe) -> int:
        return foe.endurance_against(self.heroes, self.balance)

    def is_wavering(self, foe: int) -> bool:
        """At half its Endurance or less, a foe who is talked round leaves."""
        return 2 * self.endurance[foe] <= self.full_endurance(self.foes[foe])

    def present(self, party: Party) -> Party:
        """Those who have not fled, whether standing or taken out."""
        return {who: hero for who, hero in party.items() if who not in self.fled}

    def heroes_up(self, party: Party) -> tuple[int, ...]:
        return tuple(standing(self.present(party)))

    def heroes_to_act(self, party: Party) -> tuple[int, ...]:
        now = self.is_open and self.turn is Side.HEROES
        return tuple(who for who in self.heroes_up(party) if now and who not in self.acted)


def start(
    foes: Sequence[Foe],
    *,
    ambush: Side | None = None,
    fatigue: bool = True,
    heroes: int = 0,
    balance: Balance = FIRST,
) -> Fight:
    """`ambush` is the side that gets a free round first."""
    check_foes(foes)
    return Fight(
        tuple(foes),
        tuple(foe.endurance_against(heroes, balance) for foe in foes),
        round=AMBUSH_ROUND if ambush else 1,
        turn=ambush or Side.HEROES,
        fatigue=fatigue,
        heroes=heroes,
        balance=balance,
    )


def add_foe(fight: Fight, foe: Foe) -> Fight:
    require_open(fight)
    check_foes((*fight.foes, foe))
    endurance = (*fight.endurance, fight.full_endurance(foe))
    return replace(fight, foes=(*fight.foes, foe), endurance=endurance)


def foe_harmed(fight: Fight, foe: int, amount: int) -> Fight:
    endurance = list(fight.endurance)
    endurance[foe] = max(0, endurance[foe] - amount)
    return replace(fight, endurance=tuple(endurance))


def require_open(fight: Fight) -> None:
    require(fight.is_open, _("That fight is over."))


def require_foe_up(fight: Fight, foe: int | None) -> None:
    require(foe is not None, _("Pick a foe first."))
    require(foe in fight.foes_up, _("That foe is out of the fight. Pick another."))
