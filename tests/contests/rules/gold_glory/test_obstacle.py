import pytest

from characters.rules.gold_glory import day, pools
from characters.rules.gold_glory.pools import gather
from characters.rules.gold_glory.rolls import Result, Roll
from characters.rules.gold_glory.skills import Skill
from contests.rules.gold_glory import aftermath, planning, resources, split
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.facts import Did
from contests.rules.gold_glory.foes import BESTIARY, typed_foe
from contests.rules.gold_glory.obstacle import MANA, Stage, Way, meet
from tests.characters.rules.gold_glory.heroes import hero_with, refused, stored

ADA, BO, CY, DEE = 1, 2, 3, 4
PARTY = {
    ADA: hero_with(might=4, fight=2),
    BO: hero_with("spell-scroll"),
    CY: hero_with(wits=3, magic=1),
    DEE: hero_with("healing-potion", "heavy-armour"),
}
GOBLINS = [BESTIARY["goblin"]] * 3
CRITICAL, SUCCESS, MISS, FUMBLE = (6, 6, 6, 6), (6, 6, 1, 1), (6, 1, 1, 1), (1, 1, 1, 1)


def planned(approach=Approach.EXTERMINATION, party=PARTY, foes=GOBLINS, **how):
    return planning.lead(planning.choose(meet(foes, party, **how), approach), party, ADA)


def thrown(obstacle, faces, party=PARTY):
    pool = gather(party[ADA], planning.task(obstacle, party))
    return stored(planning.rolled(obstacle, party, pool.read(faces)))


def test_the_worked_example():
    obstacle = planned(Approach.CAPTURE)
    for helper in (BO, CY, DEE):
        obstacle = planning.help_out(obstacle, PARTY, helper)
    obstacle, party, _ = resources.offer(obstacle, PARTY, BO, "spell-scroll", Way.INTENTION)
    pool = gather(party[ADA], planning.task(obstacle, party))
    assert (obstacle.base, pool.need) == (2, 5)
    assert (pool.attribute_dice, pool.bonus_dice, pool.skill_rank) == (4, 5, 2)
    assert party[BO].count("spell-scroll") == 0
    obstacle, party, _ = aftermath.settle(
        thrown(obstacle, (4, 5, 1, 2, 6, 4, 3, 3, 1), party), party
    )
    assert (obstacle.result, obstacle.loss, obstacle.aim_met) == (Result.MISS, 6, False)
    assert aftermath.shares(obstacle, party) == {ADA: 2, BO: 1, CY: 1, DEE: 2}
    obstacle, party, _ = aftermath.take_loss(obstacle, party)
    assert [hero.endurance for hero in party.values()] == [6, 7, 7, 7]
    assert not obstacle.is_open and not any(hero.glory for hero in party.values())


@pytest.mark.parametrize(("faces", "loss"), [(CRITICAL, 0), (SUCCESS, 3), (MISS, 6), (FUMBLE, 9)])
def test_the_worse_the_result_the_greater_the_loss(faces, loss):
    obstacle = aftermath.settle(thrown(planned(), faces), PARTY).state
    assert (obstacle.loss, obstacle.is_open, obstacle.players_tell) == (
        loss,
        loss > 0,
        loss in (0, 9),
    )


@pytest.mark.parametrize(("faces", "mana", "loss"), [(SUCCESS, 5, 3), (MISS, 3, 3), (FUMBLE, 3, 3)])
def test_a_declaration_is_spent_only_on_a_miss(faces, mana, loss):
    obstacle, party, _ = resources.offer(planned(), PARTY, CY, MANA, Way.DECLARATION)
    assert party == PARTY
    obstacle, party, _ = aftermath.settle(thrown(obstacle, faces), party)
    assert (party[CY].mana, obstacle.loss) == (mana, loss)


def test_a_declaration_lapses_when_it_cannot_be_paid():
    obstacle = thrown(resources.offer(planned(), PARTY, CY, MANA, Way.DECLARATION).state, MISS)
    for party in ({**PARTY, CY: day.spend_mana(PARTY[CY], 4)}, {ADA: PARTY[ADA]}):
        settled, after, facts = aftermath.settle(obstacle, party)
        assert (settled.loss, after, facts[-1].did) == (6, party, Did.LAPSED)


def test_a_hindsight_die_can_save_the_roll_and_the_declaration():
    obstacle = thrown(resources.offer(planned(), PARTY, CY, MANA, Way.DECLARATION).state, MISS)
    obstacle, party, _ = resources.offer(obstacle, PARTY, BO, "spell-scroll", Way.HINDSIGHT_DIE, 5)
    obstacle, party, _ = aftermath.settle(obstacle, party)
    assert (obstacle.result, party[BO].count("spell-scroll"), party[CY].mana) == ("Success", 0, 5)


def test_hindsight_softens_to_0_but_never_below_1_after_a_miss():
    for faces, loss in ((SUCCESS, 0), (MISS, 3)):
        obstacle, party, _ = resources.offer(
            thrown(planned(), faces), PARTY, CY, MANA, Way.HINDSIGHT_SOFTEN
        )
        assert (aftermath.loss_now(obstacle, party), party[CY].mana) == (loss, 3)
        with refused("as small as it can be"):
            resources.offer(obstacle, party, BO, "spell-scroll", Way.HINDSIGHT_SOFTEN)


def test_each_hero_offers_one_thing_at_the_right_time():
    obstacle, party, _ = resources.offer(planned(), PARTY, CY, MANA, Way.DECLARATION)
    with refused("just one thing"):
        resources.offer(obstacle, party, CY, MANA, Way.INTENTION)
    assert resources.can_offer(resources.withdraw(obstacle, CY), party, CY) == (MANA,)
    with refused("not been rolled"):
        resources.offer(obstacle, party, BO, "spell-scroll", Way.HINDSIGHT_SOFTEN)
    with refused("have been rolled"):
        resources.offer(thrown(obstacle, MISS), party, BO, "spell-scroll", Way.INTENTION)
    with refused("no smoke bomb"):
        resources.offer(obstacle, party, BO, "smoke-bomb", Way.DECLARATION)


def test_bonus_dice_from_an_ambush_a_rout_and_an_idea():
    half = {**PARTY, BO: hero_with("ranged-weapon"), CY: hero_with("ranged-weapon")}

    def fixed(obstacle, party):
        return {bonus.key: bonus.dice for bonus in planning.task(obstacle, party).fixed}

    clever = resources.grant_idea(planned(ambush=True), half, Way.INTENTION).state
    assert fixed(clever, half) == {"ambush": 1, "rout": 1, "intention": 2}
    assert fixed(planned(), {**half, CY: PARTY[CY]}) == fixed(planned(Approach.CAPTURE), half) == {}


def test_only_sneak_leads_a_takedown_and_a_miss_raises_the_alarm():
    obstacle = planned(Approach.ASSASSINATION)
    with refused("Fight does not fit"):
        planning.lead(obstacle, PARTY, ADA, Skill.FIGHT)
    assert Did.ALARM in [fact.did for fact in aftermath.settle(thrown(obstacle, ()), PARTY).facts]


def test_cards_find_the_best_leader_for_each_approach():
    party = {**PARTY, BO: hero_with("light-weapon", agility=5, sneak=2, heart=5, talk=3)}
    cards = planning.cards(meet(GOBLINS, party), party)
    assert [(card.need, card.leader, card.skill) for card in cards[:4]] == [
        (1, BO, "talk"),
        (2, ADA, "fight"),
        (3, ADA, "fight"),
        (4, BO, "sneak"),
    ]
    assert cards[3].pool.bonus_dice == 1


def test_a_leader_or_helper_who_leaves_no_longer_counts():
    obstacle = planning.help_out(planned(), PARTY, BO)
    assert planning.task(obstacle, {ADA: PARTY[ADA]}).fixed == ()
    with refused("Pick a leader"):
        planning.task(obstacle, {BO: PARTY[BO]})


def test_a_reroll_and_a_corrected_base_change_the_result():
    party = {ADA: hero_with(might=4, fight=2, moves=("never-give-up",))}
    obstacle = thrown(planned(party=party, base=2), MISS, party)
    assert planning.set_base(obstacle, 1).roll == Roll(MISS, (), 2, 1)
    _, roll = pools.reroll(party[ADA], obstacle.skill, obstacle.roll, (4, 5, 6))
    assert planning.rolled(obstacle, party, roll).result is Result.CRITICAL_SUCCESS


def test_a_spell_ends_it_and_is_paid_for_once():
    for before in (
        (planned(), PARTY),
        resources.offer(planned(), PARTY, CY, MANA, Way.INTENTION)[:2],
    ):
        obstacle, party, _ = resources.end_with_spell(*before, CY)
        assert (obstacle.stage, obstacle.aim_met, obstacle.loss, party[CY].mana) == (
            "done",
            True,
            0,
            3,
        )


def test_protection_removes_at_most_half_a_share():
    assert [split.cost(PARTY[DEE], share) for share in range(9)] == [0, 1, 1, 2, 2, 3, 3, 4, 5]


def test_the_players_may_change_the_split_within_what_each_can_bear():
    obstacle = aftermath.settle(thrown(planned(), FUMBLE), PARTY).state
    with refused("more than a hero can bear"):
        aftermath.share_out(obstacle, PARTY, {ADA: 9})
    with refused("add up to 9"):
        aftermath.share_out(obstacle, PARTY, {ADA: 8})
    brave = stored(aftermath.share_out(obstacle, PARTY, {DEE: 9}))
    assert aftermath.take_loss(brave, PARTY).party[DEE].endurance == 2
    assert aftermath.shares(aftermath.take_more(brave, PARTY, BO), PARTY) == {
        ADA: 0,
        BO: 1,
        CY: 0,
        DEE: 8,
    }
    assert aftermath.shares(aftermath.take_less(brave, PARTY, DEE), PARTY)[DEE] == 8
    assert aftermath.shares(brave, {ADA: PARTY[ADA], BO: PARTY[BO]}) == {ADA: 5, BO: 4}


def test_loss_left_over_may_become_a_fight():
    party, foes = {ADA: PARTY[ADA]}, [typed_foe("Big Bob", 6)]
    obstacle = aftermath.settle(thrown(planned(party=party, foes=foes), MISS, party), party).state
    obstacle, party, _ = aftermath.take_loss(obstacle, party)
    assert (obstacle.left_over, party[ADA].endurance, party[ADA].taken_out) == (4, 0, False)
    obstacle, fight = aftermath.to_fight(obstacle)
    assert (obstacle.stage, fight.foes, fight.endurance) == (Stage.BECAME_FIGHT, tuple(foes), (18,))
    with refused("over"):
        aftermath.to_fight(obstacle)


def test_nothing_is_spent_on_a_thirteenth_die():
    party = {**PARTY, ADA: hero_with("fight-kit", might=8, fight=2)}
    obstacle = planned(party=party, ambush=True)
    obstacle, party, _ = resources.offer(obstacle, party, CY, MANA, Way.INTENTION)
    assert resources.ways_open(obstacle, party) == (Way.DECLARATION,)
    with refused("12 dice at most"):
        resources.offer(
            thrown(obstacle, (1,) * 12, party), party, BO, "spell-scroll", Way.HINDSIGHT_DIE, 6
        )
