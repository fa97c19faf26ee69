"""Deals a place, someone in trouble, a twist and a treasure, and makes an adventure of them."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import NamedTuple
from zlib import crc32

from characters.rules.language import Text
from contests.rules.adventures.checks import Allowed
from contests.rules.adventures.shape import Adventure, Kind, Outcome, Scene, Step, When, Who
from contests.rules.adventures.translating import note_as_ours, written_out
from contests.rules.pictures import Picture


class Knacks(NamedTuple):
    """A game's Traits or skills for each part of an outline."""

    searching: tuple[str, ...]
    talking: tuple[str, ...]
    sneaking: tuple[str, ...]
    daring: tuple[str, ...]


class Where(NamedTuple):
    place: str
    name: str
    sight: str


class Trouble(NamedTuple):
    actor: str
    name: str
    # What has gone, and the key of its picture.
    lost: str
    thing: str
    cry: str


class Twist(NamedTuple):
    actor: str
    name: str
    why: str


class Treasure(NamedTuple):
    thing: str
    name: str
    good_for: str


_PLACES = (
    Where(
        "castle", Text("The Upside-Down Castle"), Text("The cellar is at the top, and it drips.")
    ),
    Where(
        "cave", Text("The Cave of Rude Echoes"), Text("Whatever you say, it says something else.")
    ),
    Where("ship", Text("The Seasick Ship"), Text("It goes green at the sight of a wave.")),
    Where("forest", Text("The Whispering Wood"), Text("The trees are talking about your shoes.")),
    Where("library", Text("The Loud Library"), Text("The books all read themselves, at once.")),
    Where("mountain", Text("Mount Sneeze"), Text("Hold on tight. It feels one coming.")),
    Where("desert", Text("The Biscuit Desert"), Text("It is crumbs as far as you can see.")),
    Where("beach", Text("Backwards Bay"), Text("Here the waves roll out to sea.")),
    Where("bog", Text("The Custard Marsh"), Text("It is warm, and it has lumps.")),
    Where(
        "windmill", Text("The Dizzy Mill"), Text("The sails stay still, and the mill goes round.")
    ),
)
_TROUBLES = (
    # Translators: A "lost" thing fills %(lost)s below, so give it any article that it needs, and
    # word those sentences so that one form of it fits them all.
    Trouble(
        "queen",
        Text("Queen Dot"),
        Text("crown", "lost"),
        "crown",
        Text("Without it, I am asked to wash up!"),
    ),
    Trouble(
        "wizard",
        Text("Wizard Umm"),
        Text("wand", "lost"),
        "wand",
        Text("And I have just turned my feet into fish!"),
    ),
    Trouble(
        "cook",
        Text("Cook Dollop"),
        Text("best pan", "lost"),
        "pan",
        Text("There is still a pancake in it!"),
    ),
    Trouble(
        "pirate",
        Text("Captain Snug"),
        Text("teddy", "lost"),
        "teddy",
        Text("I have not slept a wink. Arr."),
    ),
    Trouble(
        "mermaid", Text("Marina"), Text("drum", "lost"), "drum", Text("And my band plays tonight!")
    ),
    Trouble(
        "robot",
        Text("Robot Bloop"),
        Text("key", "lost"),
        "key",
        Text("Soon I will run... out... of..."),
    ),
    Trouble(
        "farmer",
        Text("Farmer Spud"),
        Text("prize cheese", "lost"),
        "cheese",
        Text("It is forty years old today!"),
    ),
    Trouble(
        "fairy",
        Text("Fairy Bother"),
        Text("lantern", "lost"),
        "lantern",
        Text("I keep flying into cows!"),
    ),
    Trouble(
        "granny",
        Text("Granny Zoom"),
        Text("racing broom", "lost"),
        "broom",
        Text("And the big race is at four!"),
    ),
    Trouble(
        "king",
        Text("King Tim"),
        Text("map", "lost"),
        "map",
        Text("Now I cannot find my own bedroom!"),
    ),
)
_TWISTS = (
    Twist("dragon", Text("a dragon"), Text("thinks it is an egg, and is trying to hatch it")),
    Twist("troll", Text("a troll"), Text("has wrapped it up as a present for his mum")),
    Twist("ghost", Text("a ghost"), Text("only took it so that someone would come to visit")),
    Twist("goblin", Text("a goblin"), Text("has made it king, and does whatever it says")),
    Twist("yeti", Text("a yeti"), Text("is wearing it as a hat, and feels lovely in it")),
    Twist("bear", Text("a bear"), Text("has sat on it, and is too shy to stand up")),
    Twist("witch", Text("a witch"), Text("is teaching it to fly, and it is nearly ready")),
    Twist("skeleton", Text("a skeleton"), Text("is using it as a spare knee")),
)
_TAKERS = {
    # Translators: A "taker" fills %(who)s below. Give it its article, in small letters, and never
    # begin a sentence with it.
    "dragon": Text("dragon", "taker"),
    "troll": Text("troll", "taker"),
    "ghost": Text("ghost", "taker"),
    "goblin": Text("goblin", "taker"),
    "yeti": Text("yeti", "taker"),
    "bear": Text("bear", "taker"),
    "witch": Text("witch", "taker"),
    "skeleton": Text("skeleton", "taker"),
}
_TREASURES = (
    Treasure("boots", Text("Bouncing Boots"), Text("Jumping")),
    Treasure("cloak", Text("Look-Over-There Cloak"), Text("Hiding")),
    Treasure("spyglass", Text("Round-the-Corner Spyglass"), Text("Spotting things")),
    Treasure("rope", Text("Helpful Rope"), Text("Climbing")),
    Treasure("hat", Text("Thinking Hat"), Text("Riddles")),
    Treasure("shell", Text("Gossiping Shell"), Text("Hearing secrets")),
    Treasure("horn", Text("Dinner Horn"), Text("Calling friends")),
    Treasure("feather", Text("Tickling Feather"), Text("Making foes giggle")),
)


@dataclass(frozen=True)
class Deal:
    where: Where
    trouble: Trouble
    twist: Twist
    treasure: Treasure

    @property
    def key(self) -> str:
        """It is stored with a hero's prizes, so rewording a card must not change it."""
        cards = f"{self.where.place} {self.trouble.actor} {self.twist.actor} {self.treasure.thing}"
        return f"spun-{crc32(cards.encode())}"

    @property
    def picture(self) -> Picture:
        cast = (self.trouble.actor, self.twist.actor)
        return Picture(self.where.place, cast=cast, things=(self.treasure.thing,))


def deal(chance: Random) -> Deal:
    return Deal(
        chance.choice(_PLACES),
        chance.choice(_TROUBLES),
        chance.choice(_TWISTS),
        chance.choice(_TREASURES),
    )


def outline(dealt: Deal, game: str, knacks: Knacks, allowed: Allowed) -> Adventure:
    """In the reader's language for good, as if a GM had written it."""
    return written_out(in_any_language(dealt, game, knacks, has_goals=Kind.GOAL in allowed.steps))


def in_any_language(dealt: Deal, game: str, knacks: Knacks, *, has_goals: bool) -> Adventure:
    """In a game that has goals, the treasure is part of one. In the other it is a gift."""
    where, trouble, twist = dealt.where, dealt.trouble, dealt.twist
    first, last = _first_and_last(dealt, has_goals=has_goals)
    truth = Text("The %(lost)s is with %(twist)s, who %(why)s.")
    return Adventure(
        title=where.name,
        game=game,
        key=dealt.key,
        pitch=Text("%(trouble)s has lost something, and needs heroes.").filled(
            trouble=trouble.name
        ),
        truth=truth.filled(lost=trouble.lost, twist=twist.name, why=twist.why),
        scenes=(first, *_middle(dealt, knacks), last),
    )


def _first_and_last(dealt: Deal, *, has_goals: bool) -> tuple[Scene, Scene]:
    trouble, treasure = dealt.trouble, dealt.treasure
    town = Picture("town", cast=(trouble.actor,))
    goal = Step(Kind.GOAL, gold=20, glory=1, thing=treasure.name)
    gift = Step(Kind.GIFT, thing=treasure.name, good_for=treasure.good_for)
    first = Scene(
        "help",
        Text("Find the %(lost)s").filled(lost=trouble.lost),
        replace(town, caption=Text("“Help!”")),
        Text("%(trouble)s rushes up to you. “I have lost my %(lost)s! %(cry)s”").filled(
            trouble=trouble.name, lost=trouble.lost, cry=trouble.cry
        ),
        Text("Let each child ask one question. Make up the answers."),
        step=goal if has_goals else Step(),
        outcomes=(Outcome(next="search"),),
    )
    last = Scene(
        "thanks",
        Text("Home again"),
        replace(town, things=(trouble.thing, treasure.thing), caption=Text("“My heroes!”")),
        Text(
            "%(trouble)s hugs the %(lost)s, and then hugs you. “I have something for each "
            "of you.” You get your very own %(treasure)s!"
        ).filled(trouble=trouble.name, lost=trouble.lost, treasure=treasure.name),
        Text("Ask what would cheer up the one who took it."),
        step=Step(Kind.PAYMENT, pays="help") if has_goals else gift,
        outcomes=(Outcome(),),
    )
    return first, last


def _middle(dealt: Deal, knacks: Knacks) -> list[Scene]:
    where, trouble, twist = dealt.where, dealt.trouble, dealt.twist
    lost, who = trouble.lost, _TAKERS[twist.actor]
    there = Picture(where.place, cast=(twist.actor,), things=(trouble.thing,))

    def roll(id: str, title: str, read: str, step: Step, good: str, bad: str, to: str) -> Scene:
        picture = Picture(where.place, caption=where.name) if id == "search" else there
        outcomes = (
            Outcome(When.SUCCESS, words=good, next=to),
            Outcome(When.MISS, words=bad, next=to),
        )
        return Scene(id, title, picture, read, step=step, outcomes=outcomes)

    cards = (
        Outcome(When.CARD, Text("Talk it over"), "speech", next="talk"),
        Outcome(When.CARD, Text("Sneak it away"), "cloak", next="sneak"),
        Outcome(When.CARD, Text("Grab it and run"), "boots", next="run"),
    )
    return [
        roll(
            "search",
            Text("Follow the trail"),
            Text(
                "The trail leads to a strange place. %(where)s! %(sight)s Where do you look?"
            ).filled(where=where.name, sight=where.sight),
            Step(Kind.ROLL, knacks.searching, Who.HALF),
            Text("You find a clue, and then another. What are they?"),
            Text("You get lost, trip up, and land in just the right place."),
            "twist",
        ),
        Scene(
            "twist",
            Text("What shall we do?"),
            replace(there, caption=Text("There it is!")),
            Text("There is the %(lost)s! But here is %(twist)s, who %(why)s.").filled(
                lost=lost, twist=twist.name, why=twist.why
            ),
            step=Step(Kind.CHOICE),
            outcomes=cards,
        ),
        roll(
            "talk",
            Text("Talk it over"),
            Text("The %(who)s folds both arms. “I am listening.” What do you say?").filled(who=who),
            Step(Kind.ROLL, knacks.talking, Who.HALF, "easy"),
            Text("“Oh. I had not thought of that.” The %(who)s hands it over.").filled(who=who),
            Text(
                "“Only if you sing for it.” You sing. The %(who)s begs you to take it and stop."
            ).filled(who=who),
            "thanks",
        ),
        roll(
            "sneak",
            Text("Sneak it away"),
            Text("The %(who)s yawns. Now is your chance. What do you leave in its place?").filled(
                who=who
            ),
            Step(Kind.ROLL, knacks.sneaking, Who.HALF),
            Text("It works! The %(who)s likes the new one even better.").filled(who=who),
            Text(
                "Someone hiccups. The %(who)s jumps so high that the %(lost)s lands in your arms."
            ).filled(who=who, lost=lost),
            "thanks",
        ),
        roll(
            "run",
            Text("Grab it and run"),
            Text(
                "One, two, three, GO! The %(who)s is right behind you. Which way do you run?"
            ).filled(who=who),
            Step(Kind.ROLL, knacks.daring, Who.HALF, "hard"),
            Text("You get clean away, and the %(who)s claps.").filled(who=who),
            Text(
                "You are caught. “That was fun!” puffs the %(who)s. "
                "“Keep it, if we can play again.”"
            ).filled(who=who),
            "thanks",
        ),
    ]


def note_every_line() -> None:
    """So that a table can reword them. No line joins more than a trouble and one other part."""
    firsts = zip(_PLACES, _TROUBLES, strict=True)
    seconds = zip(_TWISTS, _TREASURES, strict=True)
    for first, second in product(firsts, seconds):
        dealt = Deal(*first, *second)
        note_as_ours(in_any_language(dealt, "", Knacks((), (), (), ()), has_goals=False))
