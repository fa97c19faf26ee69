"""What an adventure is made of. Files store these names, and docs/adventure-file.md gives them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from contests.rules.pictures import Picture

# The chance that each word of difficulty aims to give.
AIMS = {"easy": 0.85, "fair": 0.65, "hard": 0.4}
# As a `next`, whichever scene comes after this one in the list. A file never holds it.
FOLLOWING = "*"


class Kind(StrEnum):
    TELL = auto()
    CHOICE = auto()
    ROLL = auto()
    CONTEST = auto()
    OBSTACLE = auto()
    FIGHT = auto()
    GOAL = auto()
    PAYMENT = auto()
    FEAST = auto()
    GIFT = auto()


class Who(StrEnum):
    """Who rolls, and how many of them must succeed."""

    ALL = auto()
    HALF = auto()
    ONE = auto()


class When(StrEnum):
    THEN = auto()
    CARD = auto()
    SUCCESS = auto()
    MISS = auto()
    WON = auto()
    LOST = auto()
    CAPTURE = auto()
    TAKEDOWN = auto()


# Each kind's outcomes, in order. Any after the first two may be left out.
_OUTCOMES = {
    Kind.CHOICE: (When.CARD,) * 5,
    Kind.ROLL: (When.SUCCESS, When.MISS),
    Kind.CONTEST: (When.WON, When.LOST),
    Kind.FIGHT: (When.WON, When.LOST),
    Kind.OBSTACLE: (When.WON, When.LOST, When.CAPTURE, When.TAKEDOWN),
}
# The parts of a `Step` that each kind looks at.
PARTS = {
    Kind.TELL: (),
    Kind.CHOICE: (),
    Kind.ROLL: ("uses", "who", "difficulty", "hidden", "fits"),
    Kind.CONTEST: ("uses", "difficulty", "fits"),
    Kind.OBSTACLE: ("foe", "name", "count", "threat", "difficulty", "fits"),
    Kind.FIGHT: ("foe", "name", "count", "threat", "fits"),
    Kind.GOAL: ("gold", "glory", "thing"),
    Kind.PAYMENT: ("pays",),
    Kind.FEAST: (),
    Kind.GIFT: ("thing", "good_for", "gold"),
}


def outcomes_of(kind: Kind) -> tuple[When, ...]:
    return _OUTCOMES.get(kind, (When.THEN,))


@dataclass(frozen=True)
class Step:
    """What Start does."""

    kind: Kind = Kind.TELL
    # Traits or skills. With none, each hero uses their best.
    uses: tuple[str, ...] = ()
    who: Who = Who.ALL
    # A number, or one of `AIMS`.
    difficulty: int | str = "fair"
    hidden: bool = False
    # One of the cast. With no `name`, the foes have that one's.
    foe: str = "goblin"
    name: str = ""
    count: int = 1
    threat: int = 1
    gold: int = 0
    glory: int = 0
    thing: str = ""
    good_for: str = ""
    # The id of the scene that offered the goal.
    pays: str = ""
    # The names of the Talents and gifts that help, when there is no GM to say.
    fits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    when: When = When.THEN
    # For a card: its words, the key of its picture, and what the party must have found.
    label: str = ""
    shows: str = ""
    needs: str = ""
    words: str = ""
    picture: Picture | None = None
    found: str = ""
    # The id of a scene, or None for an ending.
    next: str | None = None


@dataclass(frozen=True)
class Scene:
    """`read` is read aloud. The GM sees `note` before Start, and `meanwhile` after it."""

    id: str
    title: str = ""
    picture: Picture | None = None
    read: str = ""
    note: str = ""
    meanwhile: str = ""
    step: Step = Step()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def by_key(self) -> dict[str, Outcome]:
        """Its outcomes, by their `when`. Cards are "card-1", "card-2" and so on."""
        return {
            f"card-{number}" if each.when is When.CARD else each.when.value: each
            for number, each in enumerate(self.outcomes, 1)
        }

    @property
    def is_ending(self) -> bool:
        return any(each.next is None for each in self.outcomes)

    @property
    def is_only_read(self) -> bool:
        """Whether there is nothing to start, and nothing more to read."""
        has_more = any(each.words or each.picture or each.found for each in self.outcomes)
        return self.step.kind is Kind.TELL and not has_more and not self.meanwhile


@dataclass(frozen=True, kw_only=True)
class Adventure:
    title: str
    game: str
    language: str = "en"
    # Stored with a hero's star, so that the adventure pays them only once.
    key: str = ""
    pitch: str = ""
    # What is really going on.
    truth: str = ""
    afterwards: str = ""
    scenes: tuple[Scene, ...] = ()

    def scene(self, id: str | None) -> Scene | None:
        return next((each for each in self.scenes if each.id == id), None)

    @property
    def endings(self) -> int:
        return sum(each.is_ending for each in self.scenes)
