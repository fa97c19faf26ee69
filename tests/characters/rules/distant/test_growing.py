from dataclasses import replace

import pytest

from characters.rules.distant import changes, growing
from characters.rules.distant.checks import check
from characters.rules.distant.growing import Reward
from characters.rules.distant.hero import Grant
from characters.rules.distant.traits import Talent, Trait
from characters.rules.refusal import Refused
from tests.characters.rules.distant.heroes import WORKED_HERO, heir_with

STAR = Grant(star="evening")


def with_stars(count, hero=WORKED_HERO):
    return replace(hero, grants=hero.grants + (STAR,) * count)


def spent(hero, count):
    for _ in range(count):
        if growing.next_reward(hero) is Reward.DIE:
            hero = changes.buy_die(hero, growing.traits_with_room(hero)[0])
        else:
            hero = changes.buy_talent(hero, Trait.LINEAGE, f"Trick {hero.stars_spent}")
    return hero


def test_every_third_star_buys_a_die_up_to_three_dice_and_nine_talents():
    hero = spent(with_stars(20), 12)
    bought = "".join("d" if grant.die else "t" for grant in hero.grants if grant.bought)
    assert bought == "ttdttdttdttt"
    assert sum(hero.dice(trait) - WORKED_HERO.dice(trait) for trait in Trait) == 3
    assert len(hero.talents(Trait.LINEAGE)) == len(WORKED_HERO.talents(Trait.LINEAGE)) + 9
    assert (hero.stars, growing.next_reward(hero)) == (20, None)
    with pytest.raises(Refused, match="no star to spend"):
        spent(hero, 1)


@pytest.mark.parametrize(
    ("hero", "buy", "cause"),
    [
        (WORKED_HERO, lambda hero: spent(hero, 1), "no star to spend"),
        (spent(with_stars(1), 1), lambda hero: spent(hero, 1), "no star to spend"),
        (with_stars(3), lambda hero: changes.buy_die(hero, Trait.BURGLARY), "Star 1 buys a Talent"),
        (
            spent(with_stars(3), 2),
            lambda hero: changes.buy_talent(hero, Trait.BURGLARY, "Locks"),
            "Star 3 buys a die",
        ),
        (
            spent(with_stars(6), 5),
            lambda hero: changes.buy_die(hero, Trait.ATHLETICS),
            "cannot take Athletics past 4",
        ),
        (
            with_stars(1),
            lambda hero: changes.buy_talent(hero, Trait.BURGLARY, "scouting"),
            "already has that Talent",
        ),
        (with_stars(growing.MOST_STARS), changes.grant_star, "room for 500 stars"),
    ],
)
def test_what_a_star_cannot_buy(hero, buy, cause):
    with pytest.raises(Refused, match=cause):
        buy(hero)


@pytest.mark.parametrize(
    ("grants", "cause"),
    [
        ((Grant(die=Trait.BURGLARY),), "Only a star"),
        ((Grant(talent=Talent(Trait.BURGLARY, "Locks"), bought=True), STAR), "no star to spend"),
        ((Grant(star="evening", die=Trait.BURGLARY),), "one star or one die"),
        ((Grant(star="evening", bought=True),), "buys a Talent"),
        ((Grant(star="morning-bell"),) * 2, "only one star"),
    ],
)
def test_made_up_growth_is_refused(grants, cause):
    with pytest.raises(Refused, match=cause):
        check(replace(WORKED_HERO, grants=grants))


def test_an_edit_cannot_slip_a_fifth_die_under_a_stars_die_but_an_inheritance_may_wake():
    hero = changes.buy_die(spent(with_stars(3, heir_with("elf")), 2), Trait.LINEAGE)
    with pytest.raises(Refused, match="Lineage past 4"):
        check(replace(hero, choices=replace(hero.choices, extra_die=Trait.LINEAGE)))
    woken = replace(hero, choices=heir_with("elf", "old-blood").choices)
    check(woken)
    assert woken.dice(Trait.LINEAGE) == 5
