"""The picture of each piece of gear, move, rank and suggested specialization, by its key."""

from itertools import zip_longest

from characters.portraits.things import name_of, picture_for
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.ledger import Line
from characters.rules.gold_glory.pools import Bonus, Source
from characters.rules.our_words import ours

# fmt: off
_GEAR = {
    "light-weapon": "dagger", "reach-weapon": "spear", "ranged-weapon": "bow",
    "heavy-weapon": "great_sword", "light-armour": "leather", "medium-armour": "mail",
    "heavy-armour": "plate", "athletics-kit": "rope", "craft-kit": "spanner",
    "fight-kit": "shield", "heal-kit": "bag", "lore-kit": "book", "magic-kit": "wand",
    "notice-kit": "lens", "shoot-kit": "quiver", "sneak-kit": "key", "talk-kit": "lute",
    "wilds-kit": "compass", "healing-potion": "potion", "mana-potion": "blue_potion",
    "smoke-bomb": "smoke", "spell-scroll": "scroll",
}
_RANKS = {
    "might": "weights", "agility": "lightning", "grit": "mountain", "wits": "owl",
    "heart": "heart", "athletics": "boots", "craft": "hammer", "fight": "sword", "heal": "bag",
    "lore": "book", "magic": "wand", "notice": "spyglass", "shoot": "target", "sneak": "mask",
    "talk": "speech", "wilds": "tree",
}
_MOVES = {
    "used-to-the-weight": "weights", "monkey-climb": "rope", "quick-feet": "boots",
    "second-wind": "sun", "quick-fix": "spanner", "trap-tinker": "cage", "measure-twice": "scales",
    "parry": "shield", "charge": "lightning", "never-give-up": "flag", "giant-toppler": "club",
    "gentle-hands": "heart", "patch-up": "bag", "herb-wise": "herbs", "old-tongues": "scroll",
    "monster-facts": "dragon", "i-read-that-once": "book", "little-lights": "lantern",
    "say-it-again": "wand", "spell-breaker": "crystal_ball", "eagle-eyes": "hawk",
    "night-eyes": "owl", "look-again": "lens", "steady-aim": "target", "trick-shot": "apple",
    "rain-of-arrows": "quiver", "shadow-step": "moon", "pounce": "cat", "lucky-escape": "door",
    "funny-voices": "speech", "big-roar": "bear", "cheer-up": "jester", "silver-tongue": "music",
    "animal-friend": "fox", "tracker": "footprints", "berry-picker": "berries",
}
_SPECIALIZATIONS = {
    "Swimming": "fish", "Big jumps": "frog", "Lifting": "weights", "Running fast": "boots",
    "Cooking": "cauldron", "Gadgets": "spanner", "Metalwork": "hammer", "Woodwork": "axe",
    "Swords": "sword", "Wrestling": "bear", "Guarding a friend": "shield", "Hammers": "hammer",
    "Bandages": "bag", "Poisons": "mushroom", "Sick animals": "dog", "Herbs": "herbs",
    "Dragons": "dragon", "Old maps": "map", "Riddles": "jigsaw", "Kings and queens": "crown",
    "Fire spells": "fire", "Ice spells": "snowflake", "Plant spells": "flower",
    "Tricks of the light": "sun", "Secret doors": "door", "Tiny sounds": "ear",
    "Spotting fibs": "long_nose", "Traps": "cage", "Bows": "bow", "Slings": "slingshot",
    "Long shots": "target", "Throwing": "spear", "Hiding": "bush", "Locks": "key",
    "Disguises": "mask", "Tiptoeing": "footprints", "Jokes": "jester", "Songs": "music",
    "Making deals": "scales", "Making friends": "friends", "Forests": "tree", "Caves": "torch",
    "Riding": "horse", "Rivers and seas": "boat",
}
# fmt: on
PICTURES = _GEAR | _RANKS | _MOVES | _SPECIALIZATIONS


def picture(key: str) -> str:
    """A child's own words get a star."""
    return PICTURES.get(key, "star")


def bonus_picture(bonus: Bonus) -> str:
    """A specialization has no key of its own. One that a child typed has no picture."""
    is_typed = bonus.source is Source.SPECIALIZATION
    return _SPECIALIZATIONS.get(bonus.label, "") if is_typed else PICTURES.get(bonus.key, "")


def pictured_things(awards: Awards | Line) -> list[tuple[str, str]]:
    """Each Thing as it is shown, with its picture."""
    pairs = zip_longest(awards.things, awards.pictures, fillvalue="")
    return [
        (
            name_of(picked) if words == name_of(picked) else ours(words, "thing"),
            picture_for(words, picked),
        )
        for words, picked in pairs
    ]
