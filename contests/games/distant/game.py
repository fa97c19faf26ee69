"""All that shared code knows of A Distant Inheritance at a table."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from characters.models import Game
from characters.sheets.values import Circumstances
from characters.site.widgets import Chips
from contests.engine.events import EventKind, InStory
from contests.engine.games import TableGame, register
from contests.engine.tabletop import Tabletop
from contests.games.distant import mending, stars, urls
from contests.games.distant.contests import actions as contests
from contests.games.distant.contests.display import LAYOUTS, opponents
from contests.games.distant.contests.records import open_contests
from contests.games.distant.gifts import ItemForm, PartyItemForm, TalentForm, WakeForm
from contests.games.distant.rolls import actions as rolls
from contests.games.distant.rolls.display import open_complications, roll_details
from contests.games.distant.rolls.forms import TRAITS, CallForm, CorrectForm
from contests.games.distant.rolls.records import Rolled, result_of
from contests.games.distant.rulebook import BOOK
from contests.games.distant.scenes import SCENES
from contests.games.distant.storybook import STORYBOOK
from contests.games.distant.world.actions import on_offer
from contests.models import Table
from contests.rules.distant.balance import LATEST, Balance
from contests.rules.distant.extended import LOSING_LINES
from contests.storybook import layouts as storybook
from contests.storybook.narrator import follow_scene
from contests.tables.dialogs import SHARED_DIALOGS
from contests.tables.forms import OptionsForm
from contests.tables.layouts import SHARED_LAYOUTS


class DistantOptions(OptionsForm):
    complications = forms.BooleanField(label=_("Players may take Complications"), required=False)
    losing_line = forms.TypedChoiceField(
        label=_("An extended contest is lost above"),
        help_text=_("This applies to contests that begin from now on."),
        choices=[(line, str(line)) for line in LOSING_LINES],
        coerce=int,
        widget=Chips,
    )
    # Not a checkbox, so that a form which leaves it out leaves it as it is.
    everyone_gets_a_go = forms.TypedChoiceField(
        label=_("Everyone gets a go before a shared contest can end"),
        help_text=_("An Amazing success or a Huge miss still ends it at once."),
        choices=[(True, _("Yes")), (False, _("No"))],
        coerce=lambda answer: answer == "True",
        required=False,
        widget=Chips,
    )

    def __init__(self, table: Table, data: Any = None) -> None:
        super().__init__(table, data)
        has_rule = msgspec.convert(table.options.balance, Balance).everyone_gets_a_go
        if not has_rule or (self.is_bound and not self.data.get("everyone_gets_a_go")):
            del self.fields["everyone_gets_a_go"]


def _circumstances(tabletop: Tabletop, by_gm: bool) -> Circumstances:
    return Circumstances(at_table=True, by_gm=by_gm, balance=tabletop.options.balance)


GAME = TableGame(
    key=Game.DISTANT,
    templates="contests/games/distant",
    urls=urls.urlpatterns,
    layouts=SHARED_LAYOUTS + storybook.LAYOUTS + LAYOUTS + mending.LAYOUTS,
    dialogs={
        **SHARED_DIALOGS,
        "call": CallForm,
        "correct": CorrectForm,
        "talent": TalentForm,
        "item": ItemForm,
        "party-item": PartyItemForm,
        "wake": WakeForm,
        "star": stars.StarForm,
    },
    options_form=DistantOptions,
    latest_balance=LATEST,
    kinds={
        "complication": EventKind(_("%(hero)s’s Complication"), InStory.TOLD),
        "grant": EventKind(_("%(hero)s’s gift"), InStory.TOLD),
        "contest": EventKind(_("the start of the contest"), InStory.TOLD),
        "skip": EventKind(_("skipping %(hero)s’s turn")),
        "reorder": EventKind(_("moving %(hero)s’s turn")),
        "join-contest": EventKind(_("adding %(hero)s to the contest")),
        "put-away": EventKind(_("putting the contest away")),
        "end-evening": EventKind(_("asking about Complications")),
        "not-mended": EventKind(_("leaving the Complications unmended")),
    },
    scenes=SCENES,
    storybook=STORYBOOK,
    rulebook=BOOK,
    things_to_try=dict(TRAITS),
    pick=rolls.pick,
    count_dice=rolls.count_dice,
    judge=rolls.judge,
    leaves_choice=rolls.leaves_choice,
    keep=rolls.keep,
    result_of=result_of,
    roll_entry=Rolled.of,
    roll_details=roll_details,
    roll_topics=rolls.roll_topics,
    carry_on=rolls.carry_on,
    circumstances=_circumstances,
    check_sheet_action=stars.check_spending,
    is_under_way=lambda tabletop: bool(open_contests(tabletop)),
    end_scene=mending.end_scene,
    follow_scene=follow_scene,
    end_evening=mending.ask_about_all,
    clear_ended=contests.put_away_ended,
    opponents=opponents,
    welcome=contests.welcome,
    builder_extras=on_offer,
    loose_ends=open_complications,
)
register(GAME)
