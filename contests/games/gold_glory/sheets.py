"""How play at a table of Gold & Glory limits what can be done on a sheet."""

from typing import cast

from django.utils.translation import gettext as _

from characters.rules.gold_glory.hero import Hero
from characters.rules.refusal import require
from characters.sheets.values import Circumstances, SheetOutcome
from contests.engine.play import Play
from contests.engine.tabletop import Tabletop, open_roll
from contests.games.gold_glory.encounters.records import is_fighting, party_of, progress_of
from contests.games.gold_glory.rolls.records import part_of
from contests.models import Seat, Undo
from contests.rules.gold_glory.turns import may_change_weapon


def circumstances(tabletop: Tabletop, by_gm: bool) -> Circumstances:
    options = tabletop.options
    fight = progress_of(tabletop).fight if is_fighting(tabletop) else None
    return Circumstances(
        at_table=True,
        by_gm=by_gm,
        prices=options.prices,
        balance=options.balance,
        fighting=bool(fight),
        shops_shut=bool(fight and fight.balance.fights_lock_sheets),
        fatigue=options.fatigue,
    )


def check_sheet_action(play: Play, seat: Seat, outcome: SheetOutcome) -> None:
    # An action that changes nothing is allowed, except a new day: even on a fresh sheet, that
    # must wait until a spell whose dice have landed has been paid for.
    if outcome.sheet == seat.hero.sheet and outcome.fact.action != "new-day":
        return
    # A spell's Mana and a blow's damage are read from the sheet when the roll is kept.
    roll = open_roll(seat)
    is_deed = (part := part_of(roll)) and part.deed
    has_landed = roll and roll.faces and (is_deed or is_fighting(play.tabletop))
    require(not has_landed, _("Your dice have landed. Keep your roll first."))
    _check_weapon(play.tabletop, seat, outcome)
    if outcome.taken_back_line is not None and not play.by_gm:
        # Otherwise a rank could be bought for one roll, and then be handed back for its Glory.
        is_used = _has_rolled_since(seat, outcome.taken_back_line)
        require(not is_used, _("You have rolled since you got that. Ask your GM to take it back."))


def _check_weapon(tabletop: Tabletop, seat: Seat, outcome: SheetOutcome) -> None:
    fight, after = progress_of(tabletop).fight, cast(Hero, outcome.sheet)
    if fight and after.weapon != seat.hero.gold.weapon:
        allowed = may_change_weapon(fight, party_of(tabletop), seat.pk)
        require(allowed, _("In a fight, change your weapon on your turn, before you act."))


def _has_rolled_since(seat: Seat, line: int) -> bool:
    """Looks back through the hero's events for the one that added this line to the ledger."""
    standing = seat.events.exclude(undo__in=(Undo.NEVER, Undo.UNDONE))
    steps = standing.filter(kind__in=("deed", "throw")).order_by("-number")
    for kind, changes in steps.values_list("kind", "changes").iterator():
        made = (patch for change in changes for patch in change.get("patches", ()))
        if kind == "throw":
            return True
        if any(p["path"] == ["data", "ledger"] and p["length_before"] <= line for p in made):
            return False
    return False
