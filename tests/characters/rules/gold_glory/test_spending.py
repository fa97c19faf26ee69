from characters.rules.gold_glory import day, ledger, shop, training
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.corrections import can_take_back, take_back
from characters.rules.gold_glory.gear import NO_WEAPON
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.training import Prices
from tests.characters.rules.gold_glory.heroes import hero_with, paid, refused

KNIGHT = Hero(READY_MADE["knight"].choices)
FAMOUS = paid(KNIGHT, glory=50)


def offer(hero, key):
    return next(offer for offer in training.offers(hero) if offer.key == key)


def last(hero):
    return len(hero.ledger) - 1


def test_offers_give_the_price_the_shortfall_and_the_change():
    spy = paid(hero_with(sneak=1, grit=3, wits=4), glory=4)
    sneak, grit = offer(spy, "skill:sneak:2"), offer(spy, "attribute:grit:4")
    assert (sneak.price, sneak.affordable, sneak.change) == (
        4,
        True,
        "Sneak will hit on 4, 5 or 6.",
    )
    assert (grit.price, grit.why_not) == (12, "You need 8 more Glory.")
    assert grit.change == "Grit will roll 4 dice. Your top Endurance will be 16."
    assert "Mana will be 6" in offer(spy, "skill:magic:1").change
    assert offer(spy, "move:parry").why_not == "You need a rank in Fight first."
    assert (offer(spy, "move:pounce").price, offer(spy, "specialization:sneak").price) == (3, 2)


def test_a_double_tap_buys_one_rank():
    hero = training.buy(FAMOUS, "skill:fight:3")
    assert (hero.rank(Skill.FIGHT), hero.glory, FAMOUS.rank(Skill.FIGHT)) == (3, 44, 2)
    with refused("not on offer"):
        training.buy(hero, "skill:fight:3")


def test_ranks_stop_at_8_and_4():
    hero = paid(hero_with(might=8, fight=4), glory=100)
    with refused("top rank, 8"):
        training.buy(hero, "attribute:might:9")
    with refused("top rank, 4"):
        training.buy(hero, "skill:fight:5")


def test_a_purchase_is_taken_back_at_the_price_paid():
    bought = training.buy(FAMOUS, "skill:fight:3", Prices(skill=5))
    hero = take_back(bought, last(bought))
    check(hero)
    assert (bought.glory, hero.glory, hero.rank(Skill.FIGHT)) == (35, 50, 2)
    assert [(row.why, row.glory_after, row.taken_back) for row in ledger.rows(hero.ledger)[2:]] == [
        ("Raised Fight to 3", 35, True),
        ("Took back “Raised Fight to 3”", 50, False),
    ]
    with refused("already"):
        take_back(hero, last(bought))


def test_what_something_depends_on_stays():
    hero = FAMOUS
    for key in ("skill:sneak:1", "skill:sneak:2", "move:pounce"):
        hero = training.buy(hero, key)
    assert can_take_back(hero) == {3, 4}
    with refused("higher rank first"):
        take_back(hero, 2)
    with refused("needs this rank"):
        take_back(take_back(hero, 3), 2)
    assert take_back(take_back(take_back(hero, 3), 4), 2).glory == 50


def test_what_was_used_today_stays_until_a_new_day():
    mage = day.spend_mana(training.buy(FAMOUS, "skill:magic:1"), 1)
    with refused("new day"):
        take_back(mage, 2)
    assert take_back(day.new_day(mage), 2).max_mana == 0


def test_gear_sells_back_at_half_price_and_comes_off():
    armed = shop.buy(KNIGHT, "reach-weapon")
    sold = shop.sell(armed, "reach-weapon")
    assert (armed.gold, armed.weapon.key) == (75, "reach-weapon")
    assert (sold.gold, sold.weapon, sold.gear) == (87, NO_WEAPON, {})
    assert take_back(sold, last(sold)).weapon == armed.weapon
    with refused("no spear"):
        shop.sell(sold, "reach-weapon")


def test_gear_is_taken_back_in_full_only_until_play_goes_on():
    armed = shop.buy(KNIGHT, "heavy-weapon")
    assert take_back(armed, 1).gold == 100
    with refused("too late"):
        take_back(paid(armed, gold=5), 1)


def test_the_shop_says_why_not():
    wares = {ware.item.key: ware for ware in shop.wares(shop.buy(KNIGHT, "light-armour"))}
    assert wares["light-armour"].why_not == "You have that already."
    assert wares["heavy-armour"].why_not == "You need 420 more Gold."
    assert "every 2 rounds" in wares["heavy-armour"].item.bargain
    with refused("400 more Gold"):
        shop.buy(KNIGHT, "heavy-armour")


def test_armour_cannot_be_changed_in_a_fight():
    hero = hero_with("light-armour", "heavy-armour")
    for change, key in (
        (shop.equip, "heavy-armour"),
        (shop.unequip, "light-armour"),
        (shop.sell, "light-armour"),
    ):
        with refused("in a fight"):
            change(hero, key, fighting=True)
    assert shop.buy(KNIGHT, "light-armour", fighting=True).protection == 0
    assert shop.equip(hero, "heavy-armour").protection == 3
