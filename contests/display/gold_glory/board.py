"""The goal board and the Feast."""

from contests.display.region import Layout
from contests.viewer import Role

LAYOUTS = {role: Layout() for role in (Role.GM, Role.PLAYER, Role.SCREEN)}
