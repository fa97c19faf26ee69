"""Obstacles, fights and marches, played through the test client."""

from characters.rules.gold_glory import goals, shop
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.ready_made import READY_MADE
from contests.engine.tabletop import Tabletop
from contests.games.gold_glory.encounters.records import clock_of, progress_of
from contests.games.gold_glory.rolls.records import terms_of
from contests.models import Encounter
from tests.contests.games.gold_glory.kit import GoldGM
from tests.kit import text_of

HIT, DULL = 6, 1


def ready(key):
    return READY_MADE[key].hero


def in_heavy_armour(sheet):
    rich = goals.award(sheet, "A dragon's hoard", Awards(gold=500))
    return shop.equip(shop.buy(rich, "heavy-armour"), "heavy-armour")


def done(response):
    assert response.status_code == 204, text_of(response)


def refusal(response):
    assert response.status_code == 422
    return text_of(response)


def title_of(roll):
    return str(terms_of(roll).purpose)


def sheet(child):
    return child.hero.gold


class Host(GoldGM):
    @property
    def state(self):
        return progress_of(Tabletop(self.table))

    @property
    def obstacle(self):
        return self.state.obstacle

    @property
    def fight(self):
        return self.state.fight

    @property
    def encounter(self):
        return Encounter.objects.latest("pk").pk

    @property
    def clock(self):
        return clock_of(self.table)

    def meet(self, **answers):
        done(self.send("obstacle", **answers))

    def rule(self, route, *args, **data):
        return self.act(route, self.encounter, *args, **data)

    def attack(self, **targets):
        """`targets` are by field, as in foe_0=pip."""
        seats = {foe: child.seat.pk if child else 0 for foe, child in targets.items()}
        return self.rule("aim", self.fight.round, **seats)

    def march(self, turns):
        return self.act("march", self.clock.turn, turns=turns)

    def endings(self):
        return [each.wording for each in self.log() if each.kind == "ending" and not each.undone]

    def everything(self):
        """All that a step of play can change."""
        scene = Tabletop(self.table)
        seats = [(seat.hero.data, seat.roll and vars(seat.roll)) for seat in scene.seated]
        for _data, roll in seats:
            (roll or {}).pop("_state", None)
        return progress_of(scene), self.clock, scene.table.stage, seats


def say(child, route, *args, **data):
    """A child's tap on the newest encounter."""
    return child.tap(route, child.key, Encounter.objects.latest("pk").pk, *args, **data)


def act(child, deed):
    return say(child, "act", Encounter.objects.latest("pk").state["fight"]["round"], deed=deed)


def throw(dice, child, *faces):
    dice.next(*faces)
    roll = child.roll
    done(child.answer("throw"))
    roll.refresh_from_db()
    assert roll.faces == list(faces)


def counting(child):
    """The child counts their own hits, so their dice lie on the table until they have."""
    done(child.tap("seat-adds-up", child.key, adds_up="yes"))
    return child


def play_out(dice, child, *faces):
    throw(dice, child, *faces)
    done(child.answer("keep"))


def lines(child):
    """The child's screen without the log, which remembers every earlier step."""
    return child.sees().split("What has happened")[0]
