from dataclasses import dataclass

import msgspec

from characters.rules.distant.helps import Help
from characters.rules.distant.traits import Trait
from contests.models import Contest, Roll, Seat
from contests.rules.distant import extended, judging
from contests.rules.distant.modifiers import NO_MODIFIERS, Modifiers
from contests.rules.distant.plans import Plan, work_out
from contests.scene import Scene


@dataclass(frozen=True)
class Terms:
    """The player may use any of the Traits. The first is the one that the GM asked for."""

    traits: tuple[Trait, ...]
    difficulty: int
    modifiers: Modifiers = NO_MODIFIERS
    hidden: bool = False


def terms_of(called: Roll | Contest) -> Terms:
    return msgspec.convert(called.terms, Terms)


def state_of(contest: Contest) -> extended.Contest:
    return msgspec.convert(contest.state, extended.Contest)


def contest_state(scene: Scene, roll: Roll) -> extended.Contest | None:
    contest = scene.contest(roll.contest_id)
    return state_of(contest) if contest and not contest.is_over else None


def trait_of(roll: Roll) -> Trait:
    return Trait(roll.picks.get("trait") or roll.terms["traits"][0])


def helps_on_offer(seat: Seat, roll: Roll, trait: Trait) -> list[Help]:
    return [each for each in seat.hero.distant.helps(trait) if each.key not in roll.struck]


def plan(scene: Scene, seat: Seat, roll: Roll) -> Plan:
    """A tick that the GM has struck, or that has left the sheet, no longer counts."""
    terms, trait = terms_of(roll), trait_of(roll)
    on_offer = {each.key for each in helps_on_offer(seat, roll, trait)}
    ticked = on_offer.intersection(roll.picks.get("helps", ()))
    against = contest_state(scene, roll) or terms.difficulty
    return work_out(seat.hero.distant, trait, ticked, against, terms.modifiers)


def true_target(roll: Roll) -> int:
    target: int = roll.result.get("secret", roll.result)["target"]
    return target


def offer(scene: Scene, roll: Roll) -> judging.Offer:
    return judging.offer(roll.faces, true_target(roll), contest_state(scene, roll))
