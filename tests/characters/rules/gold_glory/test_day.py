from characters.rules.gold_glory import day, spells
from characters.rules.gold_glory.spells import Spell
from tests.characters.rules.gold_glory.heroes import hero_with, refused


def test_endurance_and_mana_come_from_ranks():
    assert hero_with(grit=3).max_endurance == 14
    assert (hero_with(wits=4, magic=2).max_mana, hero_with(wits=4).max_mana) == (8, 0)


def test_at_0_the_hero_stands_and_the_next_hit_takes_them_out():
    down = day.harm(hero_with(), 99)
    out = day.harm(down, 1)
    assert (down.endurance, down.taken_out, out.taken_out) == (0, False, True)
    assert not day.harm(down, 0).taken_out
    assert (day.heal(out, 2).endurance, day.heal(out, 2).taken_out) == (2, False)


def test_a_spell_costs_and_needs_its_size():
    hero = hero_with(wits=2, magic=1)
    assert spells.spell_task(hero, Spell.MIGHTY).need == 3
    tired = spells.cast(hero, Spell.MIGHTY)
    assert spells.castable(tired) == (Spell.SMALL,)
    with refused("needs 2 Mana, and you have 1"):
        spells.spell_task(tired, Spell.BIG)


def test_potions_are_used_up_and_never_wasted():
    hero = hero_with("healing-potion", "mana-potion", wits=3, magic=1)
    for key in ("healing-potion", "mana-potion"):
        with refused("Save it"):
            day.use_item(hero, key)
    healed = day.use_item(day.harm(hero, 6), "healing-potion")
    assert healed.endurance == 6
    assert day.use_item(day.spend_mana(hero, 4), "mana-potion").mana == 4
    with refused("no healing potion"):
        day.use_item(healed, "healing-potion")


def test_a_new_day_restores_everything_and_keeps_gear_on():
    hero = hero_with("light-armour", "light-weapon", wits=2, magic=1)
    assert day.new_day(day.tend(day.harm(day.spend_mana(hero, 2), 5), 1)) == hero
