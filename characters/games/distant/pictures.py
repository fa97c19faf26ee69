"""The picture of each Talent, Inheritance and Named Item that we suggest."""

from characters.portraits.things import picture_for
from characters.rules.distant.choices import NamedItem

# fmt: off
TALENTS = {
    "Fast Runner": "boots", "Big Jumps": "frog", "Rock Climbing": "mountain", "Swimming": "fish",
    "Pony Riding": "horse", "Rope Swinging": "rope", "Super Strong": "weights",
    "Never Tired": "sun", "Hide and Seek": "bush", "Tiptoeing": "footprints", "Disguises": "mask",
    "Quick Fingers": "purse", "Great Escapes": "door", "Setting Traps": "cage",
    "Scouting": "spyglass", "Funny Voices": "speech", "Dragon Facts": "dragon",
    "Healing Herbs": "herbs", "The Stars": "star", "Secret Codes": "scroll", "Animal Facts": "fox",
    "Cooking": "cauldron", "Far Lands": "map", "Puzzles": "jigsaw", "Good Manners": "teacup",
    "Famous Granny": "granny", "Lots of Cousins": "friends", "Big Speeches": "horn",
    "Fair Deals": "scales", "Making Peace": "flower", "Kind Words": "heart",
    "Telling Jokes": "jester", "Sharp Ears": "ear", "Good Nose": "dog", "Finding Clues": "lens",
    "Spotting Fibs": "long_nose", "Night Watch": "owl", "Never Lost": "compass",
    "Sensing Danger": "bell", "Finding Treasure": "chest", "Sword Play": "sword",
    "Slingshot": "slingshot", "Wrestling": "bear", "Quick Dodge": "lightning",
    "Shield Block": "shield", "Throwing Nets": "net", "Big Stick": "club", "Frying Pan": "pan",
    "My Lost Kingdom": "castle", "Rightful Heir": "crown", "Quiet Feet": "footprints",
    "Riddles": "jigsaw", "Old Secrets": "crystal_ball", "Known Everywhere": "friends",
    "Climbing Trees": "tree", "Tracking": "footprints", "Heavy Lifting": "weights",
    "Guarding Friends": "shield", "Maps and Runes": "map", "Hidden Doors": "door",
    "Songs and Tales": "music", "Welcome Guest": "teacup", "Boats and Swimming": "boat",
    "Stowing Away": "chest", "Weak Spots": "target", "Longbow": "bow", "Locks": "key",
    "Gadgets": "spanner", "Dwarf Lore": "hammer", "Cavesight": "lantern",
    "Armored Combat": "plate", "Hard to Spot": "bush", "Warm Welcome": "pie",
    "Stone Throwing": "slingshot", "Light Step": "feather", "Elf Lore": "scroll",
    "Starlight Eyes": "moon", "Family Tales": "book", "Royal Voice": "horn",
    "Leading the Charge": "flag", "High Places": "mountain", "Far Sight": "hawk",
    "True Aim": "target", "Hard Training": "weights", "Famous Name": "trophy",
    "Fair Duels": "sword", "Old Languages": "scroll", "Friend of Teachers": "apple",
    "Tiny Details": "lens",
}
# By emblem, so that a GM's own Inheritance may have one too. Kin is shown on a figure.
INHERITANCES = {
    "castle": "castle", "eagle-head": "hawk", "laurels-trophy": "trophy", "book-pile": "book",
    "three-friends": "friends", "sword-in-stone": "sword", "cauldron": "cauldron",
    "fairy-wand": "wand", "paw-print": "wolf", "hummingbird": "bird", "village": "letter",
}
# fmt: on


def talent_picture(name: str) -> str:
    """A child's own words get a star."""
    return TALENTS.get(name, "star")


def item_picture(item: NamedItem) -> str:
    return picture_for(item.name, item.picture)
