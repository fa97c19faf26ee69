"""One roll of Gold & Glory as a viewer may see it, and exact chances for the GM."""

from dataclasses import replace

from characters.games.gold_glory.display.hues import HUES
from characters.games.gold_glory.display.pictures import bonus_picture
from characters.rules.gold_glory import pools
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.numbers import MOST_DICE, MOST_NEED
from characters.rules.gold_glory.rolls import Result
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text
from characters.sheets.values import ThrownDie
from characters.site.picture_cards import Card
from contests.engine import visibility
from contests.games.gold_glory.rolls import records
from contests.live.regions import Context, Viewpoint
from contests.models import Roll, RollState, Seat
from contests.rolls.display import Chance, Tickable, tickables
from contests.rules.gold_glory import odds

_BANDS = tuple((band.slug, band.label) for band in reversed(Result))


def skill_card(of: Attribute | Skill, note: str = "") -> Card:
    return Card(of.label, of.icon, hue=HUES[of], note=note)


def roll_details(view: Viewpoint, roll: Roll) -> Context:
    called = records.terms_of(roll)
    context: Context = {"what": skill_card(called.skill), "attribute": skill_card(called.attribute)}
    if called.purpose:
        context["title"] = str(called.purpose)
    if roll.state != RollState.CALLED:
        context |= _after_throw(roll)
    if not view.seat.is_seated:
        return context
    bonuses = records.bonuses_on_offer(view.seat, roll)
    on_offer = (
        Tickable(
            b.key,
            b.shown_label,
            b.dice,
            Text(b.when),
            b.source.value,
            picture=bonus_picture(b),
        )
        for b in bonuses
    )
    context |= tickables(view, roll, on_offer) | {"fixed": called.task.fixed}
    if roll.state == RollState.CALLED:
        return context | _before_throw(view, roll, called)
    if roll.state == RollState.REVEALED and view.viewer.subject:
        return context | _reroll(view, records.result_of(roll))
    return context


def _before_throw(view: Viewpoint, roll: Roll, called: records.Terms) -> Context:
    pool = records.pool_of(view.seat, roll)
    need = visibility.shown(called.true_need, view.viewer).hits
    context: Context = {
        "count": pool.size,
        "own": pool.attribute_dice,
        "bonus": pool.bonus_dice,
        "rank": pool.skill_rank,
        "need": need,
        # The warning goes by the need that this viewer knows, or it would give a secret away.
        "warning": replace(pool, need=need).warning,
    }
    if visibility.sees_secrets(view.viewer):
        context["chance"] = float(odds.pool_odds(pool).success)
    return context


def _after_throw(roll: Roll) -> Context:
    """Until the child has counted the hits, none is marked."""
    result = records.result_of(roll)
    unmarked = (ThrownDie(die.face, "bonus" if die.bonus else "") for die in result.landed.dice)
    lying = result.dice if roll.is_shown else list(unmarked)
    return {"lying": lying, "rank": result.rank, "bands": _BANDS}


def _reroll(view: Viewpoint, result: records.Result) -> Context:
    if result.rerolled:
        return {}
    move = pools.reroll_move(view.seat.hero.gold, result.skill, result.landed)
    return {"reroll": move, "misses": result.landed.misses}


def _chance(pool: pools.Pool) -> Chance:
    exact = odds.pool_odds(pool)
    bands = [(band.slug, band.label, float(share)) for band, share in exact.bands.items()]
    return Chance(float(exact.success), exact.in_words, bands[::-1])


def before_call(called: dict[Seat, records.Terms], terms: records.Terms) -> Context:
    """Each hero has the bonuses that will come ticked, and then one bonus die more."""
    ticked = {
        seat: pools.gather(seat.hero.gold, own.task, own.opening_keys(seat.hero.gold))
        for seat, own in called.items()
    }
    sure = [pools.gather(seat.hero.gold, own.task) for seat, own in called.items()]
    return {
        "rows": [(seat, _chance(pool), _chance(_helped(pool))) for seat, pool in ticked.items()],
        "too_few_dice": [seat for seat, pool in ticked.items() if pool.warning],
        "warning": _warning(list(ticked.values())),
        "fairest": _fairest(sure, terms),
    }


def _helped(pool: pools.Pool) -> pools.Pool:
    return replace(pool, bonus_dice=pool.bonus_dice + (pool.size < MOST_DICE))


def _warning(ticked: list[pools.Pool]) -> str:
    mean = sum(odds.pool_odds(pool).success for pool in ticked) / len(ticked)
    if mean < odds.HOPELESS:
        return "hopeless"
    return "certain" if mean > odds.CERTAIN else ""


def _fairest(sure: list[pools.Pool], terms: records.Terms) -> int | None:
    """The number to type in, so the secret modifier comes off it."""
    need = odds.fairest_need(*sure) - terms.secret
    return need if need != terms.need and 1 <= need <= MOST_NEED else None
