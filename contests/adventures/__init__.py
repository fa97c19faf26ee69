"""One short adventure for each game, for a GM who has never run one."""

from characters.models import Game
from contests.adventures import distant, gold_glory

ADVENTURES = {Game.DISTANT.value: distant.ADVENTURE, Game.GOLD.value: gold_glory.ADVENTURE}
