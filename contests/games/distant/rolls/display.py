"""One roll of A Distant Inheritance as a viewer may see it, and exact chances for the GM."""

from statistics import fmean
from typing import NamedTuple

from characters.games.distant.display import TRAIT_HUES
from characters.games.distant.pictures import TALENTS, item_picture
from characters.rules.distant.helps import HelpKind
from characters.rules.distant.suggestions import COMPLICATIONS
from characters.rules.distant.traits import Trait
from characters.rules.our_words import ours
from characters.rules.words import PHRASE_LIMIT
from characters.site.picture_cards import Card
from contests.engine import visibility
from contests.engine.tabletop import Tabletop, open_roll
from contests.games.distant.contests.records import contest_state
from contests.games.distant.rolls import records
from contests.live.regions import Context, Viewpoint
from contests.models import Contest, Roll, RollState, Seat
from contests.rolls.display import Chance, Tickable, tickables
from contests.rules.distant import advice, extended
from contests.rules.distant.bands import Band
from contests.rules.distant.extended_odds import ExtendedOdds, extended_odds
from contests.rules.distant.judging import Prominence
from contests.rules.distant.odds import band_chances, success_chance
from contests.rules.distant.plans import work_out
from contests.rules.distant.pools import Pool

_BANDS = tuple((band.value, band.label) for band in reversed(Band))
# Only one of each group can be ticked.
_GROUPS = {
    HelpKind.TALENT: "talent",
    HelpKind.GIFT: "gift",
    HelpKind.TOGETHER: "company",
    HelpKind.SIDE_BY_SIDE: "company",
}


def trait_card(trait: Trait, note: str = "") -> Card:
    return Card(trait.label, trait.icon, hue=TRAIT_HUES[trait], note=note)


def roll_details(view: Viewpoint, roll: Roll) -> Context:
    trait = records.trait_of(roll)
    context: Context = {"what": trait_card(trait), "trait": trait, "bands": _BANDS}
    if not view.seat.is_seated:
        return context
    helps = records.helps_on_offer(view.seat, roll, trait)
    one_item = records.terms_of(roll).balance.one_named_item
    groups = _GROUPS | {HelpKind.ITEM: "item"} if one_item else _GROUPS
    shown = TALENTS | {item.name: item_picture(item) for item in view.seat.hero.distant.items}
    on_offer = (
        Tickable(
            h.key,
            h.shown(h.label),
            h.dice,
            h.shown(h.about),
            groups.get(h.kind, ""),
            picture=shown.get(h.label, ""),
        )
        for h in helps
    )
    context |= tickables(view, roll, on_offer)
    if roll.state == RollState.CALLED:
        return context | _before_throw(view, roll)
    if roll.state == RollState.REVEALED and view.viewer.subject:
        return context | _complication(view, roll, trait)
    return context


def _before_throw(view: Viewpoint, roll: Roll) -> Context:
    plan, called = records.plan_of(view.tabletop, view.seat, roll), records.terms_of(roll)
    sheet = view.seat.hero.distant
    target = visibility.shown(records.Target.of(plan.steps, called.hidden), view.viewer)
    context: Context = {
        "count": plan.thrown,
        "traits": [(each, trait_card(each), sheet.dice(each)) for each in called.traits],
        "target": target,
        "out_of_reach": target.is_beyond(plan.thrown),
    }
    if visibility.sees_secrets(view.viewer):
        state = contest_state(view.tabletop, roll)
        number = state.standing if state else called.difficulty
        context["chance"] = success_chance(plan.pool, number)
    return context


class ShownOffer(NamedTuple):
    """It leaves out the dice, so that few offers differ and their HTML can be cached."""

    put_forward: bool
    kept: Band
    taken: Band
    kept_ending: extended.Ending | None
    taken_ending: extended.Ending | None


def _complication(view: Viewpoint, roll: Roll, trait: Trait) -> Context:
    offer = records.complication_offer(view.tabletop, roll)
    if not view.tabletop.options.complications or offer.prominence == Prominence.ABSENT:
        return {}
    kept, taken, forward = offer.kept, offer.taken, offer.prominence == Prominence.PUT_FORWARD
    shown = ShownOffer(forward, kept.band, taken.band, kept.ending, taken.ending)
    return {"offer": shown, "ideas": COMPLICATIONS[trait], "limit": PHRASE_LIMIT}


def open_complications(tabletop: Tabletop) -> list[tuple[str, str, str]]:
    """For the story so far: each one's hero, Trait and words."""
    return [
        (
            seat.name,
            each.trait.label,
            visibility.words(seat, ours(each.words, "complication"), visibility.ONLOOKER),
        )
        for seat in tabletop.seated
        for each in seat.hero.distant.complications
        if not each.mended
    ]


class Prospect(NamedTuple):
    """An extended contest with what the heroes have picked, and if a Talent always fits."""

    plain: ExtendedOdds
    talented: ExtendedOdds

    @property
    def words(self) -> str:
        return advice.in_words(self.plain.won)


class Selected(NamedTuple):
    """What a hero will roll if their child changes nothing, and the same with a Talent ticked."""

    trait: Trait
    plain: Pool
    talented: Pool


def _selected(
    seat: Seat, terms: records.Terms, number: int, contest: Contest | None = None
) -> Selected:
    roll = open_roll(seat)
    if contest and roll and roll.contest_id == contest.pk:
        trait = records.trait_of(roll)
        ticked = records.still_ticked(seat, terms, trait, records.ticks_of(roll))
    else:
        picks = records.first_picks(seat, terms, number, contest)
        trait, ticked = Trait(picks.trait or terms.traits[0]), picks.helps
    talents = [each.key for each in terms.helps(seat, trait) if each.kind == HelpKind.TALENT]
    with_talent = [*(key for key in ticked if key not in talents), *talents[:1]]
    sheet, against = seat.hero.distant, (terms.difficulty, terms.modifiers, terms.balance)
    plain, talented = (work_out(sheet, trait, t, *against).pool for t in (ticked, with_talent))
    return Selected(trait, plain, talented)


def _chance(of: Pool, number: int) -> Chance:
    success, bands = success_chance(of, number), reversed(band_chances(of, number).items())
    return Chance(success, advice.in_words(success), [(b.value, b.label, n) for b, n in bands])


def _prospect(selected: list[Selected], state: extended.Contest) -> Prospect:
    plain, talented = [each.plain for each in selected], [each.talented for each in selected]
    return Prospect(extended_odds(plain, state), extended_odds(talented, state))


def prospect(
    seats: list[Seat], terms: records.Terms, state: extended.Contest, contest: Contest | None = None
) -> Prospect:
    return _prospect([_selected(seat, terms, state.standing, contest) for seat in seats], state)


def before_call(seats: list[Seat], terms: records.Terms, losing_line: int | None) -> Context:
    """`losing_line` is given for an extended contest."""
    seats, number = records.in_turn_order(seats, terms) if losing_line else seats, terms.difficulty
    selected = [_selected(seat, terms, number) for seat in seats]
    heroes, pools = list(zip(seats, selected, strict=True)), [each.plain for each in selected]
    rows = [
        (seat, _chance(its.plain, number), _chance(its.talented, number)) for seat, its in heroes
    ]
    if losing_line:
        held_for = len(seats) - 1 if terms.balance.everyone_gets_a_go else 0
        ahead = _prospect(selected, extended.begin(number, losing_line, held_for))
        chance, fairest = ahead.plain.won, advice.fairest_extended(pools, losing_line, held_for)
    else:
        ahead = None
        chance, fairest = fmean(row[1].success for row in rows), advice.fairest_simple(pools)
    return {
        "rows": rows,
        "prospect": ahead,
        "warning": advice.warning(chance),
        "fairest": fairest if fairest != number else None,
        "cannot": [seat for seat, plain, _helped in rows if not plain.success],
        "chosen": [(seat, its.trait) for seat, its in heroes if its.trait != terms.traits[0]],
    }
