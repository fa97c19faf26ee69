"""How an obstacle or a fight ended, in the words that the screens and the log share."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.facts import SENTENCES, Did
from contests.rules.gold_glory.fight import Ending as FightEnding
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.terms.encounters import State

_AIMS_MET = {
    Approach.DISPERSAL: gettext_lazy("The party scares them off!"),
    Approach.EXTERMINATION: gettext_lazy("The party wins, and none get away!"),
    Approach.BLITZKRIEG: gettext_lazy("The party wins in a flash!"),
    Approach.ASSASSINATION: gettext_lazy("The party wins, and nobody finds out!"),
    Approach.CAPTURE: gettext_lazy("The party catches them all!"),
}


class Ending(NamedTuple):
    story: str
    verdict: str = ""
    good: bool = False


def ending_of(state: State) -> Ending | None:
    if state.fight and (how := state.fight.ending):
        verdicts = {FightEnding.WON: _("Won"), FightEnding.BEATEN: _("Lost")}
        return Ending(SENTENCES[Did(how.value)], verdicts.get(how, ""), how is FightEnding.WON)
    return outcome_of(state.obstacle) if state.obstacle and not state.is_open else None


def outcome_of(obstacle: Obstacle) -> Ending:
    """For an obstacle that is past its roll."""
    if obstacle.stage is Stage.CANCELLED:
        return Ending(SENTENCES[Did.CALLED_OFF])
    if obstacle.ended_by_spell:
        return Ending(_("A spell saves the day!"), _("Won"), good=True)
    if obstacle.aim_met and obstacle.approach:
        return Ending(str(_AIMS_MET[obstacle.approach]), _("Won"), good=True)
    return Ending(SENTENCES[Did.AIM_FAILED])
