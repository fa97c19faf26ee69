"""What the whole table sees of an encounter or a march. It has no controls."""

from collections.abc import Sequence
from dataclasses import dataclass

from characters.rules.gold_glory.hero import Hero
from contests.display import secrets
from contests.display.encounters import foes, marching, obstacles
from contests.display.region import Context, View
from contests.models import Seat
from contests.rules.gold_glory.facts import Did, Fact, tell
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.foes import foe_labels
from contests.scene import Scene
from contests.terms.encounters import State, party_of, state_of
from contests.terms.endings import ending_of

_SHOWN_AS_A_HEADING = {
    Did.WON,
    Did.GOT_AWAY,
    Did.BEATEN,
    Did.CALLED_OFF,
    Did.AIM_MET,
    Did.AIM_FAILED,
    Did.ROUND,
    Did.ALARM,
}
MOST_NEWS = 4


@dataclass(frozen=True)
class Fighting:
    seat: Seat
    sheet: Hero
    fled: bool
    is_up: bool


def board(view: View) -> Context:
    scene, state = view.scene, state_of(view.scene)
    context = {"state": state, "ending": ending_of(state), "news": told(scene, state, state.news)}
    if state.fight:
        return context | _fight(scene, state.fight)
    if state.obstacle:
        return context | obstacles.board(scene, state.obstacle)
    return marching.clock(view)


def told(scene: Scene, state: State, facts: Sequence[Fact]) -> list[str]:
    names = {pk: secrets.name(seat) for pk, seat in scene.seats.items()}
    news = [fact for fact in facts if fact.did not in _SHOWN_AS_A_HEADING][:MOST_NEWS]
    return [tell(fact, names, foe_labels(state.foes)) for fact in news]


def _fight(scene: Scene, fight: Fight) -> Context:
    up = {*fight.heroes_to_act(party_of(scene)), *(aim.hero for aim in fight.aims)}
    heroes = [
        Fighting(seat, seat.hero.gold, seat.pk in fight.fled, seat.pk in up)
        for seat in scene.seated
    ]
    return {"fight": fight, "fighters": foes.fighters(fight), "heroes": heroes}
