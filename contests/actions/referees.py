from characters.models import Game
from contests.actions.distant import rolls as distant
from contests.actions.gold_glory import rolls as gold_glory
from contests.actions.referee import Referee
from contests.play import Play

_REFEREES: dict[str, Referee] = {Game.DISTANT: distant.REFEREE, Game.GOLD: gold_glory.REFEREE}


def referee(play: Play) -> Referee:
    return _REFEREES[play.table.game]
