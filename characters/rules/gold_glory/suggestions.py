"""Words that we offer, for children who would rather tap than type."""

from characters.rules.gold_glory.awards import GOAL_SIZES, Goal
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.skills import Skill

SPECIALIZATIONS = {
    Skill.ATHLETICS: ("Swimming", "Big jumps", "Lifting", "Running fast"),
    Skill.CRAFT: ("Cooking", "Gadgets", "Metalwork", "Woodwork"),
    Skill.FIGHT: ("Swords", "Wrestling", "Guarding a friend", "Hammers"),
    Skill.HEAL: ("Bandages", "Poisons", "Sick animals", "Herbs"),
    Skill.LORE: ("Dragons", "Old maps", "Riddles", "Kings and queens"),
    Skill.MAGIC: ("Fire spells", "Ice spells", "Plant spells", "Tricks of the light"),
    Skill.NOTICE: ("Secret doors", "Tiny sounds", "Spotting fibs", "Traps"),
    Skill.SHOOT: ("Bows", "Slings", "Long shots", "Throwing"),
    Skill.SNEAK: ("Hiding", "Locks", "Disguises", "Tiptoeing"),
    Skill.TALK: ("Jokes", "Songs", "Making deals", "Making friends"),
    Skill.WILDS: ("Forests", "Caves", "Riding", "Rivers and seas"),
}

# The size of each goal that we suggest, by its title.
GOAL_IDEAS = {
    title: size
    for size, title in (
        ("small", "Find the lost puppy"),
        ("small", "Win the village race"),
        ("small", "Clear the rats out of the mill"),
        ("small", "Take a letter through the woods"),
        ("worthy", "Save the baker from the goblins"),
        ("worthy", "Map the Crystal Caves"),
        ("worthy", "Help a ghost get home"),
        ("worthy", "Make friends with a troll"),
        ("legendary", "Bring back the dragon’s egg"),
        ("legendary", "Break the spell on the castle"),
        ("legendary", "Find the city in the clouds"),
    )
}
GOALS = tuple(Goal(title, GOAL_SIZES[size]) for title, size in GOAL_IDEAS.items())

THINGS = (
    "A knighthood",
    "A dragon’s egg",
    "A treasure map",
    "A pony",
    "A golden key",
    "A tree house",
    "A talking hat",
    "A song about you",
    "A small boat",
    "A favour from the queen",
)

_OURS = frozenset(THINGS).union(*SPECIALIZATIONS.values(), GOAL_IDEAS)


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
