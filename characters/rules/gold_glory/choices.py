"""What is chosen at creation. A half-made `Choices` serves as the builder's draft."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from characters.rules import words
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.moves import MOVES, Move, move_named
from characters.rules.gold_glory.skills import Skill, Specialization
from characters.rules.language import _
from characters.rules.refusal import Refused, require


@dataclass(frozen=True)
class Choices:
    attributes: Mapping[Attribute, int] = field(default_factory=dict)
    skills: Mapping[Skill, int] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    specialization: Specialization | None = None

    def rank(self, of: Attribute | Skill) -> int:
        return self.attributes.get(of, 0) if isinstance(of, Attribute) else self.skills.get(of, 0)

    @property
    def attribute_points_left(self) -> int:
        return numbers.ATTRIBUTE_POINTS - sum(self.attributes.values())

    @property
    def skill_points_left(self) -> int:
        return numbers.SKILL_POINTS - sum(self.skills.values())

    @property
    def moves_left(self) -> int:
        return numbers.NEW_MOVES - len(self.moves)

    @property
    def trained_skills(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in Skill if self.rank(skill))

    @property
    def moves_on_offer(self) -> tuple[Move, ...]:
        return tuple(move for move in MOVES.values() if self.rank(move.skill))

    def points_left(self, of: Attribute | Skill) -> int:
        return self.attribute_points_left if isinstance(of, Attribute) else self.skill_points_left

    def can_raise(self, of: Attribute | Skill) -> bool:
        return self.points_left(of) > 0 and self.rank(of) < top_new_rank(of)

    def can_lower(self, of: Attribute | Skill) -> bool:
        return self.rank(of) > 0


def top_new_rank(of: Attribute | Skill) -> int:
    return numbers.TOP_NEW_ATTRIBUTE if isinstance(of, Attribute) else numbers.TOP_NEW_SKILL


def raised(choices: Choices, of: Attribute | Skill) -> Choices:
    require(choices.rank(of) < top_new_rank(of), _out_of_range(of))
    require(choices.points_left(of) > 0, _("You have no points left. Take one off first."))
    return _ranked(choices, of, choices.rank(of) + 1)


def lowered(choices: Choices, of: Attribute | Skill) -> Choices:
    """A skill that drops to 0 takes its moves and its specialization with it."""
    require(choices.can_lower(of), _("%(name)s is at 0 already.", name=of.label))
    lower = _ranked(choices, of, choices.rank(of) - 1)
    special = lower.specialization
    return replace(
        lower,
        moves=tuple(key for key in lower.moves if lower.rank(move_named(key).skill)),
        specialization=special if special and lower.rank(special.skill) else None,
    )


def with_moves(choices: Choices, keys: tuple[str, ...]) -> Choices:
    chosen = replace(choices, moves=keys)
    _check_moves(chosen)
    return chosen


def move_toggled(choices: Choices, key: str) -> Choices:
    others = tuple(other for other in choices.moves if other != key)
    return with_moves(choices, others if key in choices.moves else (*others, key))


def specialized(choices: Choices, skill: Skill, text: str) -> Choices:
    require(
        choices.rank(skill),
        _("A specialization in %(skill)s needs a rank in it.", skill=skill.label),
    )
    special = Specialization(skill, words.checked(text, _("A specialization")))
    return replace(choices, specialization=special)


def check_choices(choices: Choices) -> None:
    """Refuses choices that are unfinished or against the rules."""
    ranked: tuple[Attribute | Skill, ...] = (*Attribute, *Skill)
    for of in ranked:
        require(0 <= choices.rank(of) <= top_new_rank(of), _out_of_range(of))
    _check_spent(choices)
    _check_moves(choices)
    require(not choices.moves_left, _("Pick %(new_moves)s moves.", new_moves=numbers.NEW_MOVES))
    special = choices.specialization
    if special is None:
        raise Refused(_("Pick a specialization."))
    specialized(choices, special.skill, special.words)
    require_tidy(special.words, _("A specialization"))


def require_tidy(text: str, what: str, limit: int = words.PHRASE_LIMIT) -> None:
    """Stored words must be just as `words.checked` would have left them."""
    require(
        words.checked(text, what, limit) == text,
        _("%(what)s has stray spaces or hidden marks.", what=what),
    )


def _ranked(choices: Choices, of: Attribute | Skill, rank: int) -> Choices:
    if isinstance(of, Attribute):
        return replace(choices, attributes={**choices.attributes, of: rank})
    return replace(choices, skills={**choices.skills, of: rank})


def _out_of_range(of: Attribute | Skill) -> str:
    return _(
        "A new hero’s %(name)s goes from 0 to %(number)s.", name=of.label, number=top_new_rank(of)
    )


def _check_spent(choices: Choices) -> None:
    left, points = choices.attribute_points_left, numbers.ATTRIBUTE_POINTS
    require(left >= 0, _("A new hero has only %(points)s attribute points.", points=points))
    require(left == 0, _("Spend all of your attribute points. You have %(left)s left.", left=left))
    left, points = choices.skill_points_left, numbers.SKILL_POINTS
    require(left >= 0, _("A new hero has only %(points)s skill points.", points=points))
    require(left == 0, _("Spend all of your skill points. You have %(left)s left.", left=left))


def _check_moves(choices: Choices) -> None:
    require(
        choices.moves_left >= 0,
        _("A new hero has %(new_moves)s moves. Drop one first.", new_moves=numbers.NEW_MOVES),
    )
    require(len(set(choices.moves)) == len(choices.moves), _("Pick each move only once."))
    for move in map(move_named, choices.moves):
        require(
            choices.rank(move.skill),
            _("%(move)s needs a rank in %(skill)s.", move=move.name, skill=move.skill.label),
        )
