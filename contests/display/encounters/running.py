"""The GM's controls for the encounter that is on the table."""

from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.numbers import MOST_NEED
from contests.display.encounters import foes, marching, obstacles
from contests.display.region import Context, View
from contests.models import Seat
from contests.rules.gold_glory import planning, resources, rounds
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.obstacle import IDEA, MANA, Obstacle
from contests.rules.gold_glory.party import standing
from contests.scene import Scene
from contests.terms.encounters import party_of, state_of


def running(view: View) -> Context:
    scene, state = view.scene, state_of(view.scene)
    context = {"encounter": scene.encounter, "state": state}
    if state.is_open and state.fight:
        return context | _fight(scene, state.fight)
    if state.is_open and state.obstacle:
        return context | obstacles.step(scene, state.obstacle) | _obstacle(scene, state.obstacle)
    return context | marching.clock(view)


def _obstacle(scene: Scene, obstacle: Obstacle) -> Context:
    party = party_of(scene)
    able = [scene.seats[who] for who in standing(party)]
    return {
        "able": able,
        "helping": planning.helpers(obstacle, party),
        "bases": range(1, MOST_NEED + 1),
        "ideas_given": [offer.way for offer in obstacle.offers if offer.what == IDEA],
        "casters": [
            (seat, what, resources.resource_label(what))
            for seat in able
            for what in _magic(obstacle, seat)
        ],
    }


def _magic(obstacle: Obstacle, seat: Seat) -> list[str]:
    """What the hero holds, or has just spent, that could pay for a spell."""
    own = obstacle.offer_of(seat.pk)
    held = (*resources.resources_of(seat.hero.gold), *([own.what] if own and own.spent else []))
    return [what for what in dict.fromkeys(held) if what == MANA or consumable_named(what).spell]


def _fight(scene: Scene, fight: Fight) -> Context:
    party, fighters = party_of(scene), foes.fighters(fight)
    targets = {aim.foe: aim.hero for aim in (*fight.aims, *rounds.suggested_aims(fight, party))}
    return {
        "fight": fight,
        "foes_up": [fighters[foe] for foe in fight.foes_up],
        "to_act": [scene.seats[who] for who in fight.heroes_to_act(party)],
        "heroes_up": [scene.seats[who] for who in fight.heroes_up(party)],
        "aims": [(fighters[foe], targets.get(foe)) for foe in fight.foes_to_act],
    }
