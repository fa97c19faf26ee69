"""From a task to the dice in hand: `Task`, then `gather`, then `Pool.read`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from characters.rules import dice
from characters.rules.gold_glory import day
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.effects import ExtraDie, Reroll, Situation
from characters.rules.gold_glory.gear import KITS
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.moves import Move
from characters.rules.gold_glory.numbers import MOST_DICE, MOST_HELPERS
from characters.rules.gold_glory.rolls import Roll, check_faces, check_need
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text, _, english
from characters.rules.our_words import ours
from characters.rules.refusal import Refused, require


class Source(StrEnum):
    SPECIALIZATION = "specialization"
    MOVE = "move"
    KIT = "kit"
    WEAPON = "weapon"
    HELPERS = "helpers"
    SCENE = "scene"


# A hero has only one kit for a skill, and one weapon in hand.
_JUST_ONE = {
    Source.SPECIALIZATION: Text("Pick just one specialization for a roll."),
    Source.MOVE: Text("Pick just one move for a roll."),
}


@dataclass(frozen=True)
class Bonus:
    """A `key` never holds typed words; a specialization's `label` does.

    A `sure` bonus fits whatever the story is. For the others, `when` says what must be true.
    """

    key: str
    label: str
    source: Source
    dice: int = 1
    sure: bool = True
    when: str = ""

    def __post_init__(self) -> None:
        """A pool can be stored, so it holds no `Text`."""
        object.__setattr__(self, "label", english(self.label))
        object.__setattr__(self, "when", english(self.when))

    @property
    def shown_label(self) -> str:
        is_typed = self.source is Source.SPECIALIZATION
        return ours(self.label, "specialization") if is_typed else Text(self.label)


@dataclass(frozen=True)
class Task:
    """What to roll. `fixed` bonus dice are thrown whatever the player picks."""

    attribute: Attribute
    skill: Skill
    need: int
    situation: Situation | None = None
    fixed: tuple[Bonus, ...] = ()


@dataclass(frozen=True)
class Pool:
    attribute_dice: int
    bonus_dice: int
    skill_rank: int
    need: int
    bonuses: tuple[Bonus, ...] = ()

    @property
    def size(self) -> int:
        return self.attribute_dice + self.bonus_dice

    @property
    def warning(self) -> str:
        """What to say before a roll that cannot succeed."""
        if not self.size:
            return _("You have no dice for this, so it will be a miss. Can a friend help?")
        if self.size < self.need:
            return _("You have too few dice to make it. Can a friend help?")
        return ""

    def read(self, faces: Sequence[int]) -> Roll:
        """The attribute dice come first, then the bonus dice."""
        check_faces(faces, self.size)
        own, bonus = faces[: self.attribute_dice], faces[self.attribute_dice :]
        return Roll(tuple(own), tuple(bonus), self.skill_rank, self.need)

    def throw(self, chance: Random) -> Roll:
        return self.read(dice.throw(self.size, chance))


def helpers_bonus(count: int) -> tuple[Bonus, ...]:
    helping = Bonus("helpers", _("Help from friends"), Source.HELPERS, min(count, MOST_HELPERS))
    return (helping,) if count > 0 else ()


def bonuses_on_offer(hero: Hero, task: Task) -> tuple[Bonus, ...]:
    """The hero's own bonuses that could fit. A roll takes at most one from each source."""
    return tuple(_own_bonuses(hero, task))


def sure_keys(hero: Hero, task: Task) -> tuple[str, ...]:
    """The bonuses to tick before the player has said anything."""
    sure = {bonus.source: bonus.key for bonus in bonuses_on_offer(hero, task) if bonus.sure}
    return tuple(sure.values())


def opening_keys(hero: Hero, task: Task, known_need: int) -> tuple[str, ...]:
    """The sure bonuses, and those that depend on the story too if only they give a chance.

    `known_need` is what the player has been told. It is 0 for a secret, which no tick gives away.
    """
    sure = sure_keys(hero, task)
    best_last = sorted(bonuses_on_offer(hero, task), key=lambda bonus: bonus.sure)
    most = tuple({bonus.source: bonus.key for bonus in best_last}.values())
    are_needed = gather(hero, task, sure).size < known_need <= gather(hero, task, most).size
    return most if are_needed else sure


def gather(hero: Hero, task: Task, keys: Collection[str] | None = None) -> Pool:
    """The pool with the bonuses that `keys` picks, or with the sure ones if it is None."""
    check_need(task.need)
    picked = set(sure_keys(hero, task) if keys is None else keys)
    chosen = [bonus for bonus in bonuses_on_offer(hero, task) if bonus.key in picked]
    require(len(chosen) == len(picked), _("One of those bonuses does not fit this roll."))
    sources = [bonus.source for bonus in chosen]
    for source in sources:
        require(sources.count(source) == 1, str(_JUST_ONE.get(source)))
    bonuses, own = (*chosen, *task.fixed), hero.rank(task.attribute)
    bonus_dice = min(sum(bonus.dice for bonus in bonuses), MOST_DICE - own)
    return Pool(own, bonus_dice, hero.rank(task.skill), task.need, bonuses)


def ready_reroll(hero: Hero, skill: Skill) -> Move | None:
    ready = (move for move in hero.moves_ready if isinstance(move.effect, Reroll))
    return next((move for move in ready if move.skill is skill), None)


def reroll_move(hero: Hero, skill: Skill, roll: Roll) -> Move | None:
    """The move that could reroll this roll's misses now, if there is one."""
    return ready_reroll(hero, skill) if roll.misses else None


def reroll(hero: Hero, skill: Skill, roll: Roll, fresh: Sequence[int]) -> tuple[Hero, Roll]:
    """`fresh` has one face for each of `roll.misses`."""
    require(roll.misses, _("No dice missed, so there is nothing to roll again."))
    move = reroll_move(hero, skill, roll)
    if move is None:
        raise Refused(
            _("You have no %(skill)s move left today that rolls again.", skill=skill.label)
        )
    return day.spend_move(hero, move.key), roll.rerolled(fresh)


def _own_bonuses(hero: Hero, task: Task) -> Iterator[Bonus]:
    for number, special in hero.holdings.specializations.items():
        if special.skill is task.skill:
            key = f"specialization-{number}"
            yield Bonus(key, special.words, Source.SPECIALIZATION, sure=False)
    for move in hero.moves:
        if isinstance(move.effect, ExtraDie) and _fits(move.skill, move.effect, task):
            sure = move.effect.situation is not None
            yield Bonus(move.key, move.name, Source.MOVE, sure=sure, when=move.effect.when)
    for kit in KITS:
        if kit.skill is task.skill and hero.count(kit.key):
            yield Bonus(kit.key, kit.name, Source.KIT)
    if task.situation and hero.weapon.die_for is task.situation:
        yield Bonus(hero.weapon.key, hero.weapon.name, Source.WEAPON)


def _fits(skill: Skill, effect: ExtraDie, task: Task) -> bool:
    if effect.situation is Situation.DEFEND:
        # The rules pick the defender's skill, so a move for defence works with either.
        return task.situation is Situation.DEFEND
    return skill is task.skill and effect.situation in (None, task.situation)
