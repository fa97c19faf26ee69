"""The regions that this game adds to a table."""

from contests.display.encounters import regions as encounters
from contests.display.gold_glory import board
from contests.viewer import Role

LAYOUTS = {
    role: board.LAYOUTS[role] + encounters.LAYOUTS[role]
    for role in (Role.GM, Role.PLAYER, Role.SCREEN)
}
