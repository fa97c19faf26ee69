from characters.models import Game
from contests.forms.distant import game as distant
from contests.forms.game import GameForms
from contests.forms.gold_glory import game as gold_glory

FORMS: dict[str, GameForms] = {Game.DISTANT: distant.FORMS, Game.GOLD: gold_glory.FORMS}
