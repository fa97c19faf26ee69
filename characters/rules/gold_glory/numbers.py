"""The numbers of a hero. Gear has its own table, and so do moves."""

from characters.rules.language import Text

# These two come from the original game.
TOP_ATTRIBUTE = 8
TOP_SKILL = 4

# All the rest are Hearthroll's. These are for a new hero.
ATTRIBUTE_POINTS = 15
TOP_NEW_ATTRIBUTE = 5
SKILL_POINTS = 8
TOP_NEW_SKILL = 2
NEW_MOVES = 2
STARTING_GOLD = 100

# Endurance, Mana and spells.
BASE_ENDURANCE = 8
ENDURANCE_PER_GRIT = 2
MANA_PER_MAGIC = 2
BASE_CONSTITUTION = 4
ENDURANCE_PER_MANA = 3

# A roll. LOWEST_HIT is read by skill rank, and NEED_NAMES from one hit up.
LOWEST_HIT = (6, 5, 4, 3, 2)
NEED_NAMES = (
    Text("Easy"),
    Text("Tricky"),
    Text("Hard"),
    Text("Very hard"),
    Text("Heroic"),
    Text("Legendary"),
)
MOST_NEED = 8
MOST_DICE = 12
MOST_HELPERS = 3

# Prices in Glory. A rank costs its price times the new rank.
SKILL_PRICE = 2
ATTRIBUTE_PRICE = 3
MOVE_PRICE = 3
SPECIALIZATION_PRICE = 2

# A Feast, and the shop.
FEAST_GOLD_PER_GLORY = 25
MOST_FEAST_GLORY = 2
SELL_BACK_DIVISOR = 2

# Limits, far above real play, that keep a hero small enough to store and to draw.
MOST_LINES = 5000
MOST_GOALS = 500
MOST_OPEN_GOALS = 20
MOST_SPECIALIZATIONS = 40
MOST_OF_ONE_ITEM = 20
MOST_GOAL_GOLD = 10_000
MOST_GOAL_GLORY = 100
MOST_GOAL_THINGS = 5
MOST_PRICE = 20
