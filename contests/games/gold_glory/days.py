"""What the GM does to the heroes' day: harm, healing, and a new morning."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.games.gold_glory.forms.day import MOST_AT_ONCE
from characters.rules.gold_glory import day
from characters.rules.gold_glory.hero import Hero
from characters.rules.language import Text
from characters.rules.refusal import require
from characters.site.sentences import isolated_plainly
from contests.dialogs.forms import Dialog, NamedNumbers, number_field
from contests.engine.events import LogEntry, Wording, plain_entry
from contests.engine.play import Play
from contests.engine.visibility import Reader, name
from contests.games.gold_glory.encounters.actions import flow
from contests.games.gold_glory.encounters.records import progress_of
from contests.games.gold_glory.rolls.records import part_of
from contests.models import Seat, Undo
from contests.rolls.actions import keep_landed

NEW_DAY = plain_entry("new-day", _("A new day begins. Every hero is fresh and ready."))


class EnduranceChanged(LogEntry, tag="endurance-changed"):
    by: int
    taken_out: bool
    # On the first line of a step that changed several heroes: the seats of the others.
    others: tuple[int, ...] = ()

    def step(self, reader: Reader) -> SafeString | None:
        if not self.others:
            return None
        seats = (reader.seat, *map(reader.tabletop.seats.get, self.others))
        heroes = get_text_list(
            [isolated_plainly(name(seat)) for seat in seats if seat], gettext("and")
        )
        return reader.say(
            _("healing %(heroes)s") if self.by > 0 else _("the harm to %(heroes)s"), heroes=heroes
        )

    def wording(self, reader: Reader) -> Wording:
        if self.taken_out:
            return Wording(reader.say(_("%(hero)s was taken out")))
        lost, got = _("%(hero)s lost %(by)d Endurance"), _("%(hero)s got %(by)d Endurance back")
        return Wording(reader.say(lost if self.by < 0 else got, by=abs(self.by)))


class NewDayForm(Dialog):
    heading = _("A new day")
    send = _("Start the day")
    template = "contests/games/gold_glory/days/new_day.html"

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        """The clock starts again, and any foes who were dealt with are put away."""
        among_foes = progress_of(play.tabletop).is_open
        require(not among_foes, gettext("Deal with the foes first. Then start a new day."))
        flow.landed_first(play)
        flow.put_away_ended(play)
        for seat in play.tabletop.seated:
            play.set_sheet(seat, day.new_day(seat.hero.gold))
        play.change(play.table, feasting=False, clock={})
        play.record("new-day", NEW_DAY)


class EnduranceForm(Dialog):
    usual = NamedNumbers({1: Text("A little"), 3: Text("Some"), 6: Text("A lot")})
    amount = number_field(_("Endurance"), 1, MOST_AT_ONCE, 1, widget=usual, required=True)

    def prepare(self) -> None:
        self.ask_who()
        self.order_fields(["seats"])


class HarmForm(EnduranceForm):
    heading = _("Harm")
    send = _("Take it off")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        _keep_landed_deeds(play, answers["seats"])
        after = {seat: day.harm(seat.hero.gold, answers["amount"]) for seat in answers["seats"]}
        if_unchanged = gettext("They are taken out already. Nothing more can hurt them.")
        _apply(play, after, "harm", if_unchanged)


class HealForm(EnduranceForm):
    heading = _("Heal")
    send = _("Give it back")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        after = {seat: day.heal(seat.hero.gold, answers["amount"]) for seat in answers["seats"]}
        _apply(play, after, "heal", gettext("Their Endurance is full already."))


def _keep_landed_deeds(play: Play, seats: list[Seat]) -> None:
    """Harm may take a hero out, and then their roll would count for nothing."""
    keep_landed(play, lambda roll: part_of(roll) and play.tabletop.seats[roll.seat_id] in seats)


def _apply(play: Play, after: dict[Seat, Hero], kind: str, if_unchanged: str) -> None:
    """Each hero has a line in the log, and one Undo takes them all back."""
    changed = {seat: sheet for seat, sheet in after.items() if sheet != seat.hero.gold}
    require(changed, if_unchanged)
    entries = {
        seat: EnduranceChanged(sheet.endurance - seat.hero.gold.endurance, sheet.taken_out)
        for seat, sheet in changed.items()
    }
    first, *others = changed
    entries[first].others = tuple(seat.pk for seat in others)
    for seat, sheet in changed.items():
        play.set_sheet(seat, sheet)
    for place, (seat, entry) in enumerate(entries.items()):
        play.record(kind, entry, seat=seat, undo=Undo.ALONG if place else Undo.STEP)
    flow.carry_on(play)
    play.record("part", undo=Undo.ALONG)
    flow.log_new_ending(play)
