"""Words that we offer, for children who would rather tap than type."""

from characters.rules import our_words
from characters.rules.gold_glory.awards import GOAL_SIZES, Goal
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import N_

SPECIALIZATIONS = {
    Skill.ATHLETICS: (N_("Swimming"), N_("Big jumps"), N_("Lifting"), N_("Running fast")),
    Skill.CRAFT: (N_("Cooking"), N_("Gadgets"), N_("Metalwork"), N_("Woodwork")),
    Skill.FIGHT: (N_("Swords"), N_("Wrestling"), N_("Guarding a friend"), N_("Hammers")),
    Skill.HEAL: (N_("Bandages"), N_("Poisons"), N_("Sick animals"), N_("Herbs")),
    Skill.LORE: (N_("Dragons"), N_("Old maps"), N_("Riddles"), N_("Kings and queens")),
    Skill.MAGIC: (
        N_("Fire spells"),
        N_("Ice spells"),
        N_("Plant spells"),
        N_("Tricks of the light"),
    ),
    Skill.NOTICE: (N_("Secret doors"), N_("Tiny sounds"), N_("Spotting fibs"), N_("Traps")),
    Skill.SHOOT: (N_("Bows"), N_("Slings"), N_("Long shots"), N_("Throwing")),
    Skill.SNEAK: (N_("Hiding"), N_("Locks"), N_("Disguises"), N_("Tiptoeing")),
    Skill.TALK: (N_("Jokes"), N_("Songs"), N_("Making deals"), N_("Making friends")),
    Skill.WILDS: (N_("Forests"), N_("Caves"), N_("Riding"), N_("Rivers and seas")),
}

# The size of each goal that we suggest, by its title.
GOAL_IDEAS = {
    title: size
    for size, title in (
        ("small", N_("Find the lost puppy")),
        ("small", N_("Win the village race")),
        ("small", N_("Clear the rats out of the mill")),
        ("small", N_("Take a letter through the woods")),
        ("worthy", N_("Save the baker from the goblins")),
        ("worthy", N_("Map the Crystal Caves")),
        ("worthy", N_("Help a ghost get home")),
        ("worthy", N_("Make friends with a troll")),
        ("legendary", N_("Bring back the dragon’s egg")),
        ("legendary", N_("Break the spell on the castle")),
        ("legendary", N_("Find the city in the clouds")),
    )
}
GOALS = tuple(Goal(title, GOAL_SIZES[size]) for title, size in GOAL_IDEAS.items())

THINGS = (
    N_("A knighthood"),
    N_("A dragon’s egg"),
    N_("A treasure map"),
    N_("A pony"),
    N_("A golden key"),
    N_("A tree house"),
    N_("A talking hat"),
    N_("A song about you"),
    N_("A small boat"),
    N_("A favour from the queen"),
)

_OURS = frozenset(THINGS).union(*SPECIALIZATIONS.values(), GOAL_IDEAS)
our_words.note("specialization", (each for ideas in SPECIALIZATIONS.values() for each in ideas))
our_words.note("story", GOAL_IDEAS)
our_words.note("thing", THINGS)


def is_suggested(text: str) -> bool:
    return text in _OURS


def typed_words(hero: Hero) -> tuple[str, ...]:
    """Every text on the hero that is not one of ours, once each, for a GM to look over."""
    first = hero.choices.specialization
    texts = [first.words] if first else []
    for line in hero.ledger:
        texts += (line.words, *line.things)
    for goal in hero.goals:
        texts += (goal.title, *goal.awards.things)
    return tuple(text for text in dict.fromkeys(texts) if text and not is_suggested(text))
