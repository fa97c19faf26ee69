import pytest

from characters.rules.gold_glory import day
from characters.rules.gold_glory.pools import gather
from contests.rules.gold_glory import aid, rounds, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.facts import tell
from contests.rules.gold_glory.fight import Ending, Side, add_foe, start
from contests.rules.gold_glory.foes import BESTIARY, foe_labels, typed_foe
from tests.characters.rules.gold_glory.heroes import hero_with, refused, stored

ADA, BO = 1, 2


class Scene:
    """A fight that is stored and loaded again after every step."""

    def __init__(self, *heroes, foes=("ghost",), **how):
        self.party = dict(enumerate(heroes, start=1))
        self.fight = start([BESTIARY[key] for key in foes], **how)

    def take(self, step):
        self.fight, self.party = stored(step.state), step.party
        names = {ADA: "Ada", BO: "Bo"}
        return [tell(fact, names, foe_labels(self.fight.foes)) for fact in step.facts]

    def do(self, who, act, *faces, **how):
        deed = stored(Deed(act, who, **how))
        task = turns.task_for(self.fight, self.party, deed)
        roll = task and gather(self.party[who], task).read(faces)
        return self.take(turns.resolve(self.fight, self.party, deed, roll))

    def defend(self, who, *faces):
        self.take(rounds.aim(self.fight, self.party, 0, who))
        return self.do(who, Act.DEFEND, *faces, foe=0)

    def quiet_round(self):
        for who in self.fight.heroes_to_act(self.party):
            self.do(who, Act.WAIT)
        self.take(rounds.skip_foe(self.fight, self.party, 0))


def test_a_foes_numbers_come_from_its_threat():
    foes = [BESTIARY[key] for key in ("rat", "ghost", "dragon")]
    assert [(foe.endurance, foe.guard, foe.damage) for foe in foes] == [
        (3, 1, 2),
        (9, 2, 4),
        (18, 3, 7),
    ]
    assert foe_labels([foes[0], foes[1], foes[0]]) == ("Giant rat 1", "Ghost", "Giant rat 2")
    with refused("1 to 6"):
        typed_foe("Bob", 7)


@pytest.mark.parametrize(
    ("gear", "faces", "left"),
    [
        ((), (6, 1, 1, 1), 12),
        ((), (6, 6, 1, 1), 11),
        (("light-weapon",), (6, 6, 6, 1), 9),
        (("heavy-weapon",), (6, 6, 1, 1), 8),
        (("reach-weapon",), (6, 6, 6, 6), 4),
    ],
)
def test_damage_is_the_weapons_plus_spare_hits_doubled_by_a_critical(gear, faces, left):
    scene = Scene(hero_with(*gear, might=4), foes=["ogre"])
    scene.do(ADA, Act.ATTACK, *faces, foe=0)
    assert scene.fight.endurance == (left,)


def test_an_archer_shoots_and_wins():
    scene = Scene(hero_with("ranged-weapon", agility=2, shoot=2), foes=["rat"])
    assert scene.do(ADA, Act.ATTACK, 4, 4, foe=0) == [
        "Ada hits Giant rat for 6.",
        "Giant rat is out of the fight!",
        "The party wins the fight!",
    ]
    with refused("over"):
        scene.do(ADA, Act.WAIT)


@pytest.mark.parametrize(
    ("gear", "faces", "lost"),
    [
        ((), (4, 4), 0),
        ((), (4, 1), 4),
        ((), (1, 1), 5),
        (("medium-armour",), (4, 1), 2),
        (("heavy-weapon",), (4, 4), 4),
        (("reach-weapon",), (4, 1, 4), 0),
    ],
)
def test_defence_uses_the_better_skill_the_weapon_and_protection(gear, faces, lost):
    scene = Scene(hero_with(*gear, agility=2, fight=1, athletics=2), ambush=Side.FOES)
    scene.defend(ADA, *faces)
    assert scene.party[ADA].endurance == 8 - lost


def test_armour_may_stop_it_all_even_at_0():
    scene = Scene(day.harm(hero_with("heavy-armour"), 8), foes=["rat"], ambush=Side.FOES)
    assert scene.defend(ADA)[0] == "Ada’s armour stops Giant rat."
    assert not scene.party[ADA].taken_out


def test_a_hero_at_0_is_taken_out_until_tended():
    healer = hero_with(heart=3, heal=2)
    scene = Scene(day.harm(hero_with(), 8), healer, ambush=Side.FOES)
    scene.defend(ADA)
    assert scene.fight.heroes_to_act(scene.party) == (BO,)
    scene.do(BO, Act.TEND, 4, 5, 1, friend=ADA)
    assert (scene.party[ADA].endurance, scene.fight.heroes_to_act(scene.party)) == (2, (ADA,))
    with refused("tended today"):
        aid.task_for(scene.party, Deed(Act.TEND, BO, friend=ADA))


def test_a_beaten_party_comes_round():
    scene = Scene(day.harm(hero_with(), 8), ambush=Side.FOES)
    scene.defend(ADA)
    assert (scene.fight.ending, scene.party[ADA].taken_out, scene.party[ADA].endurance) == (
        Ending.BEATEN,
        False,
        0,
    )


def test_each_hero_acts_once_then_every_foe_and_ambushers_go_first():
    scene = Scene(hero_with(), hero_with(), ambush=Side.HEROES)
    scene.do(ADA, Act.WAIT)
    with refused("not your turn"):
        scene.do(ADA, Act.WAIT)
    scene.do(BO, Act.WAIT)
    assert (scene.fight.round, scene.fight.turn) == (1, Side.HEROES)
    scene.do(ADA, Act.WAIT)
    scene.do(BO, Act.WAIT)
    scene.fight = add_foe(scene.fight, BESTIARY["rat"])
    for each in rounds.suggested_aims(scene.fight, scene.party):
        scene.take(rounds.aim(scene.fight, scene.party, each.foe, each.hero))
    assert turns.deeds_for(scene.fight, scene.party, BO) == (Deed(Act.DEFEND, BO, foe=1),)


def test_spells_harm_or_heal_and_cost_mana_even_on_a_miss():
    mage = hero_with(wits=2, magic=2)
    scene = Scene(mage, mage, day.harm(mage, 7))
    scene.do(ADA, Act.CAST, 4, 4, what="big", foe=0)
    scene.do(BO, Act.CAST, 4, 1, what="big", foe=0)
    scene.do(3, Act.CAST, 4, 1, what="small", friend=3)
    assert [hero.mana for hero in scene.party.values()] == [4, 4, 5]
    assert (scene.fight.endurance, scene.party[3].endurance) == ((3,), 4)


def test_items_and_moves_take_the_turn():
    scene = Scene(
        hero_with("spell-scroll"),
        hero_with("healing-potion"),
        hero_with(moves=("cheer-up",)),
        day.harm(hero_with(moves=("little-lights",)), 8),
    )
    scene.do(ADA, Act.ITEM, what="spell-scroll", foe=0)
    scene.do(BO, Act.ITEM, what="healing-potion", friend=4)
    scene.do(3, Act.MOVE, what="cheer-up", friend=4)
    scene.do(4, Act.MOVE, what="little-lights")
    assert (scene.fight.endurance, scene.party[4].endurance, scene.fight.turn) == (
        (3,),
        7,
        Side.FOES,
    )
    assert (scene.party[ADA].gear, scene.party[BO].gear, scene.party[3].moves_ready) == ({}, {}, ())


def test_help_is_a_die_on_the_next_roll_only():
    scene = Scene(hero_with(), hero_with())
    scene.do(ADA, Act.HELP, friend=BO)
    scene.do(BO, Act.WAIT)
    scene.defend(BO, 6)
    assert scene.fight.helped == ()


def test_help_that_comes_after_the_throw_is_kept():
    scene, attack = Scene(hero_with(), hero_with()), Deed(Act.ATTACK, BO, foe=0)
    task = turns.task_for(scene.fight, scene.party, attack)
    scene.do(ADA, Act.HELP, friend=BO)
    roll = gather(scene.party[BO], task).read(())
    assert turns.resolve(scene.fight, scene.party, attack, roll, task).state.helped == (BO,)


def test_fleeing_needs_two_hits_or_a_smoke_bomb():
    scene = Scene(hero_with(might=2), hero_with("smoke-bomb"))
    scene.do(ADA, Act.FLEE, 6, 1)
    scene.do(BO, Act.ITEM, what="smoke-bomb")
    with refused("not in the fight"):
        scene.defend(BO)
    scene.defend(ADA)
    scene.do(ADA, Act.FLEE, 6, 6)
    assert scene.fight.ending is Ending.GOT_AWAY


@pytest.mark.parametrize(("fatigue", "left"), [(True, [5, 6, 7, 8, 0]), (False, [8, 8, 8, 8, 1])])
def test_armour_drains_by_its_weight_and_takes_nobody_out(fatigue, left):
    heavy = hero_with("heavy-armour")
    eased = hero_with("heavy-armour", moves=("used-to-the-weight",))
    others = (hero_with("medium-armour"), eased, hero_with("light-armour"), day.harm(heavy, 7))
    scene = Scene(heavy, *others, fatigue=fatigue)
    for _ in range(6):
        scene.quiet_round()
    assert [hero.endurance for hero in scene.party.values()] == left
    assert not any(hero.taken_out or hero.condition.tokens for hero in scene.party.values())


def test_the_fight_goes_on_when_heroes_leave_and_join():
    scene = Scene(hero_with(), hero_with(), hero_with())
    scene.do(ADA, Act.WAIT)
    scene.do(BO, Act.WAIT)
    scene.take(rounds.carry_on(scene.fight, {ADA: hero_with(), BO: hero_with()}))
    scene.take(rounds.aim(scene.fight, scene.party, 0, BO))
    scene.take(rounds.carry_on(scene.fight, {ADA: hero_with(), 9: hero_with()}))
    assert scene.fight.foes_to_aim == (0,)
    scene.defend(9)
    assert scene.fight.heroes_to_act(scene.party) == (ADA, 9)
