from characters.models import Game
from contests.forms.distant import game as distant
from contests.forms.game import GameForms

FORMS: dict[str, GameForms] = {Game.DISTANT: distant.FORMS}
