"""Sharing a loss. A share is counted before Protection."""

from collections.abc import Mapping

from characters.rules.gold_glory.hero import Hero
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.gold_glory.party import Party


def cost(hero: Hero, share: int) -> int:
    """Protection removes at most half of a share, rounded down."""
    return share - min(hero.protection, share // 2)


def can_bear(hero: Hero) -> int:
    """The largest share that costs no more Endurance than the hero has."""
    return hero.endurance + min(hero.protection, hero.endurance)


def left_over(party: Party, loss: int) -> int:
    return max(0, loss - sum(map(can_bear, party.values())))


def even_split(party: Party, loss: int) -> dict[int, int]:
    """Odd points go to whoever can bear most."""
    room = {who: can_bear(hero) for who, hero in party.items()}
    shares = dict.fromkeys(party, 0)
    for _point in range(loss - left_over(party, loss)):
        able = (who for who in party if shares[who] < room[who])
        shares[min(able, key=lambda who: (shares[who], -room[who], who))] += 1
    return shares


def check_split(party: Party, loss: int, shares: Mapping[int, int]) -> None:
    """The shares cover all that the party can bear. Anyone not named takes none."""
    for who, share in shares.items():
        require(who in party or not share, _("That hero is not in the party now."))
        require(share >= 0, _("A share cannot be less than 0."))
        require(not share or share <= can_bear(party[who]), _("That is more than a hero can bear."))
    due, total = loss - left_over(party, loss), sum(shares.values())
    require(
        total == due,
        _("The shares must add up to %(due)s. They add up to %(total)s.", due=due, total=total),
    )
