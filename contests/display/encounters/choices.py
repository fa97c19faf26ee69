"""What one hero may choose now. The big screen gets the party's choices, with nothing to tap."""

from contextlib import suppress

from characters.rules.gold_glory.numbers import MOST_HELPERS
from characters.rules.refusal import Refused
from contests.display.encounters import board, deeds, marching, obstacles
from contests.display.gold_glory.rolls import card
from contests.display.region import Context, View
from contests.models import Roll, RollState
from contests.rules.gold_glory import planning, resources, turns
from contests.rules.gold_glory.deeds import Act
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.scene import Scene, open_roll
from contests.terms.encounters import State, part_of, party_of, state_of, stored_condition
from contests.terms.gold_glory import landed, terms_of


def choices(view: View) -> Context:
    scene, seat, roll = view.scene, view.seat, open_roll(view.seat)
    if not (scene.encounter and seat.is_seated) or (roll and not _is_at_foes(roll)):
        return {}
    state = state_of(scene)
    context = {"encounter": scene.encounter, "hero": seat.hero, "roll": roll}
    if state.is_open and state.fight:
        return context | _in_fight(view, state, state.fight)
    if state.is_open and state.obstacle:
        return context | _at_obstacle(view, state.obstacle)
    return {}


def _is_at_foes(roll: Roll) -> bool:
    part = part_of(roll)
    return bool(part and (part.in_fight or not part.deed))


def between(view: View) -> Context:
    """With no foe in sight, a hero may have to rest, or may look after a friend."""
    if not view.seat.is_seated:
        return {}
    if roll := open_roll(view.seat):
        return _own_roll(roll)
    if state_of(view.scene).is_open:
        return {}
    return marching.clock(view) | {"can_aid": view.scene.kept(_anyone_worn)}


def _own_roll(roll: Roll) -> Context:
    """A roll that the hero chose to make, out of a fight, can be put off until it is thrown."""
    part = part_of(roll)
    if not (part and part.deed) or part.in_fight:
        return {}
    if roll.state == RollState.CALLED:
        return {"may_put_off": roll}
    is_spell = roll.state == RollState.REVEALED and part.deed.act is Act.CAST
    return {"spell": part.deed.spell, "works": roll.result["good"]} if is_spell else {}


def watching(view: View) -> Context:
    obstacle = state_of(view.scene).obstacle
    return obstacles.step(view.scene, obstacle) if obstacle and obstacle.is_open else {}


def _anyone_worn(scene: Scene) -> bool:
    days = map(stored_condition, scene.seated)
    return any(
        day["endurance_lost"] > day["tokens"] or day["taken_out"] or day["mana_spent"]
        for day in days
    )


def _step(scene: Scene) -> Context:
    obstacle = state_of(scene).obstacle
    assert obstacle
    return obstacles.step(scene, obstacle)


def _at_obstacle(view: View, obstacle: Obstacle) -> Context:
    scene, who, party = view.scene, view.seat.pk, party_of(view.scene)
    own, helpers = obstacle.offer_of(who), planning.helpers(obstacle, party)
    context = scene.kept(_step) | {
        "leads": obstacle.leader == who,
        "helps": who in helpers,
        "room_to_help": len(helpers) < MOST_HELPERS and len(party) > 1,
        "own_offer": own,
        "offered": own and obstacles.resource_card(own.what),
        "resources": [
            (what, obstacles.resource_card(what))
            for what in resources.can_offer(obstacle, party, who)
        ],
        "may_enter_dice": scene.options.real_dice or view.viewer.is_gm,
    }
    if obstacle.approach and obstacle.stage is Stage.PLANNING and not party[who].taken_out:
        context |= _as_leader(view, obstacle)
    return context


def _as_leader(view: View, obstacle: Obstacle) -> Context:
    party, who, approach = party_of(view.scene), view.seat.pk, obstacle.approach
    assert approach
    roll = open_roll(view.seat)
    if roll and obstacle.leader == who:
        ranked = [(each, card(each, str(party[who].rank(each)))) for each in approach.skills]
        return {"skills": ranked, "skill": terms_of(roll).skill}
    ways = obstacles.ways_in(planning.lead(obstacle, party, who), party)
    return {"if_leading": next(way for way in ways if way.approach is approach)}


def _in_fight(view: View, state: State, fight: Fight) -> Context:
    scene, who, roll = view.scene, view.seat.pk, open_roll(view.seat)
    context: Context = {"fight": fight, "fled": who in fight.fled}
    if not roll and who in fight.heroes_to_act(party_of(scene)):
        return context | deeds.turn_of(scene, fight, who)
    part = part_of(roll)
    if roll and roll.state == RollState.CALLED and part and part.deed:
        context["may_think_again"] = part.deed.act is not Act.DEFEND
    if roll and roll.state == RollState.REVEALED and part and part.deed:
        with suppress(Refused):
            kept = turns.resolve(fight, party_of(scene), part.deed, landed(roll))
            context["if_kept"] = board.told(scene, state, kept.facts)[:2]
    return context
