from characters.models import Game
from contests.actions.distant import rolls as distant
from contests.actions.referee import Referee
from contests.play import Play

_REFEREES: dict[str, Referee] = {Game.DISTANT: distant.REFEREE}


def referee(play: Play) -> Referee:
    return _REFEREES[play.table.game]
