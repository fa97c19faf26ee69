"""Deals a place, someone in trouble, a twist and a treasure, and makes an adventure of them."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple
from zlib import crc32

from contests.rules.adventures.checks import Allowed
from contests.rules.adventures.shape import Adventure, Kind, Outcome, Scene, Step, When, Who
from contests.rules.pictures import CAST, Picture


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
    Where("castle", "The Upside-Down Castle", "The cellar is at the top, and it drips."),
    Where("cave", "The Cave of Rude Echoes", "Whatever you say, it says something else."),
    Where("ship", "The Seasick Ship", "It goes green at the sight of a wave."),
    Where("forest", "The Whispering Wood", "The trees are talking about your shoes."),
    Where("library", "The Loud Library", "The books all read themselves, at once."),
    Where("mountain", "Mount Sneeze", "Hold on tight. It feels one coming."),
    Where("desert", "The Biscuit Desert", "It is crumbs as far as you can see."),
    Where("beach", "Backwards Bay", "Here the waves roll out to sea."),
    Where("bog", "The Custard Marsh", "It is warm, and it has lumps."),
    Where("windmill", "The Dizzy Mill", "The sails stay still, and the mill goes round."),
)
_TROUBLES = (
    Trouble("queen", "Queen Dot", "crown", "crown", "Without it, I am asked to wash up!"),
    Trouble("wizard", "Wizard Umm", "wand", "wand", "And I have just turned my feet into fish!"),
    Trouble("cook", "Cook Dollop", "best pan", "pan", "There is still a pancake in it!"),
    Trouble("pirate", "Captain Snug", "teddy", "teddy", "I have not slept a wink. Arr."),
    Trouble("mermaid", "Marina", "drum", "drum", "And my band plays tonight!"),
    Trouble("robot", "Robot Bloop", "key", "key", "Soon I will run... out... of..."),
    Trouble("farmer", "Farmer Spud", "prize cheese", "cheese", "It is forty years old today!"),
    Trouble("fairy", "Fairy Bother", "lantern", "lantern", "I keep flying into cows!"),
    Trouble("granny", "Granny Zoom", "racing broom", "broom", "And the big race is at four!"),
    Trouble("king", "King Tim", "map", "map", "Now I cannot find my own bedroom!"),
)
_TWISTS = (
    Twist("dragon", "a dragon", "thinks it is an egg, and is trying to hatch it"),
    Twist("troll", "a troll", "has wrapped it up as a present for his mum"),
    Twist("ghost", "a ghost", "only took it so that someone would come to visit"),
    Twist("goblin", "a goblin", "has made it king, and does whatever it says"),
    Twist("yeti", "a yeti", "is wearing it as a hat, and feels lovely in it"),
    Twist("bear", "a bear", "has sat on it, and is too shy to stand up"),
    Twist("witch", "a witch", "is teaching it to fly, and it is nearly ready"),
    Twist("skeleton", "a skeleton", "is using it as a spare knee"),
)
_TREASURES = (
    Treasure("boots", "Bouncing Boots", "Jumping"),
    Treasure("cloak", "Look-Over-There Cloak", "Hiding"),
    Treasure("spyglass", "Round-the-Corner Spyglass", "Spotting things"),
    Treasure("rope", "Helpful Rope", "Climbing"),
    Treasure("hat", "Thinking Hat", "Riddles"),
    Treasure("shell", "Gossiping Shell", "Hearing secrets"),
    Treasure("horn", "Dinner Horn", "Calling friends"),
    Treasure("feather", "Tickling Feather", "Making foes giggle"),
)


@dataclass(frozen=True)
class Deal:
    where: Where
    trouble: Trouble
    twist: Twist
    treasure: Treasure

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
    """In a game that has goals, the treasure is part of one. In the other it is a gift."""
    where, trouble, twist = dealt.where, dealt.trouble, dealt.twist
    first, last = _first_and_last(dealt, has_goals=Kind.GOAL in allowed.steps)
    return Adventure(
        title=where.name,
        game=game,
        key=f"spun-{crc32(repr(dealt).encode())}",
        pitch=f"{trouble.name} has lost something, and needs heroes.",
        truth=f"The {trouble.lost} is with {twist.name}, who {twist.why}.",
        scenes=(first, *_middle(dealt, knacks), last),
    )


def _first_and_last(dealt: Deal, *, has_goals: bool) -> tuple[Scene, Scene]:
    trouble, treasure = dealt.trouble, dealt.treasure
    town = Picture("town", cast=(trouble.actor,))
    goal = Step(Kind.GOAL, gold=20, glory=1, thing=treasure.name)
    gift = Step(Kind.GIFT, thing=treasure.name, good_for=treasure.good_for)
    first = Scene(
        "help",
        f"Find the {trouble.lost}",
        replace(town, caption="“Help!”"),
        f"{trouble.name} rushes up to you. “I have lost my {trouble.lost}! {trouble.cry}”",
        "Let each child ask one question. Make up the answers.",
        step=goal if has_goals else Step(),
        outcomes=(Outcome(next="search"),),
    )
    last = Scene(
        "thanks",
        "Home again",
        replace(town, things=(trouble.thing, treasure.thing), caption="“My heroes!”"),
        f"{trouble.name} hugs the {trouble.lost}, and then hugs you. “I have something for each "
        f"of you.” You get your very own {treasure.name}!",
        "Ask what would cheer up the one who took it.",
        step=Step(Kind.PAYMENT, pays="help") if has_goals else gift,
        outcomes=(Outcome(),),
    )
    return first, last


def _middle(dealt: Deal, knacks: Knacks) -> list[Scene]:
    where, trouble, twist = dealt.where, dealt.trouble, dealt.twist
    lost, who = trouble.lost, CAST[twist.actor].name.lower()
    there = Picture(where.place, cast=(twist.actor,), things=(trouble.thing,))

    def roll(id: str, title: str, read: str, step: Step, good: str, bad: str, to: str) -> Scene:
        picture = Picture(where.place, caption=where.name) if id == "search" else there
        outcomes = (
            Outcome(When.SUCCESS, words=good, next=to),
            Outcome(When.MISS, words=bad, next=to),
        )
        return Scene(id, title, picture, read, step=step, outcomes=outcomes)

    cards = (
        Outcome(When.CARD, "Talk it over", "speech", next="talk"),
        Outcome(When.CARD, "Sneak it away", "cloak", next="sneak"),
        Outcome(When.CARD, "Grab it and run", "boots", next="run"),
    )
    return [
        roll(
            "search",
            "Follow the trail",
            f"The trail leads to a strange place. {where.name}! {where.sight} Where do you look?",
            Step(Kind.ROLL, knacks.searching, Who.HALF),
            "You find a clue, and then another. What are they?",
            "You get lost, trip up, and land in just the right place.",
            "twist",
        ),
        Scene(
            "twist",
            "What shall we do?",
            replace(there, caption="There it is!"),
            f"There is the {lost}! But here is {twist.name}, who {twist.why}.",
            step=Step(Kind.CHOICE),
            outcomes=cards,
        ),
        roll(
            "talk",
            "Talk it over",
            f"The {who} folds both arms. “I am listening.” What do you say?",
            Step(Kind.ROLL, knacks.talking, Who.HALF, "easy"),
            f"“Oh. I had not thought of that.” The {who} hands it over.",
            f"“Only if you sing for it.” You sing. The {who} begs you to take it and stop.",
            "thanks",
        ),
        roll(
            "sneak",
            "Sneak it away",
            f"The {who} yawns. Now is your chance. What do you leave in its place?",
            Step(Kind.ROLL, knacks.sneaking, Who.HALF),
            f"It works! The {who} likes the new one even better.",
            f"Someone hiccups. The {who} jumps so high that the {lost} lands in your arms.",
            "thanks",
        ),
        roll(
            "run",
            "Grab it and run",
            f"One, two, three, GO! The {who} is right behind you. Which way do you run?",
            Step(Kind.ROLL, knacks.daring, Who.HALF, "hard"),
            f"You get clean away, and the {who} claps.",
            f"You are caught. “That was fun!” puffs the {who}. “Keep it, if we can play again.”",
            "thanks",
        ),
    ]
