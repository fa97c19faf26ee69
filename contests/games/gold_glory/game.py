"""All that shared code knows of Gold & Glory at a table."""

from django.utils.translation import gettext_lazy as _

from characters.models import Game
from characters.rules.gold_glory.balance import LATEST
from contests.engine.events import EventKind, InStory
from contests.engine.games import TableGame, register
from contests.games.gold_glory import sheets, urls
from contests.games.gold_glory.days import HarmForm, HealForm, NewDayForm
from contests.games.gold_glory.encounters import steps
from contests.games.gold_glory.encounters.actions import flow
from contests.games.gold_glory.encounters.display import regions
from contests.games.gold_glory.encounters.display.foes import opponents
from contests.games.gold_glory.encounters.forms import MoreFoesForm, ObstacleForm
from contests.games.gold_glory.encounters.records import progress_of
from contests.games.gold_glory.goals import display as goals
from contests.games.gold_glory.goals.erasing import erase_words
from contests.games.gold_glory.goals.forms import AwardForm, CompleteForm, FeastForm, GoalForm
from contests.games.gold_glory.options import GoldOptions
from contests.games.gold_glory.rolls import actions as rolls
from contests.games.gold_glory.rolls.display import roll_details
from contests.games.gold_glory.rolls.forms import SKILLS, CallForm, CorrectForm
from contests.games.gold_glory.rolls.records import Rolled, result_of
from contests.games.gold_glory.rulebook import BOOK
from contests.games.gold_glory.scenes import SCENES
from contests.games.gold_glory.storybook import STORYBOOK, end_scene
from contests.storybook import layouts as storybook
from contests.storybook.narrator import follow_scene
from contests.tables.dialogs import SHARED_DIALOGS
from contests.tables.layouts import SHARED_LAYOUTS

GAME = TableGame(
    key=Game.GOLD,
    templates="contests/games/gold_glory",
    urls=urls.urlpatterns,
    layouts=SHARED_LAYOUTS + storybook.LAYOUTS + goals.LAYOUTS + regions.LAYOUTS,
    dialogs={
        **SHARED_DIALOGS,
        "call": CallForm,
        "correct": CorrectForm,
        "goal": GoalForm,
        "complete": CompleteForm,
        "award": AwardForm,
        "feast": FeastForm,
        "new-day": NewDayForm,
        "harm": HarmForm,
        "heal": HealForm,
        "obstacle": ObstacleForm,
        "more-foes": MoreFoesForm,
    },
    options_form=GoldOptions,
    latest_balance=LATEST,
    kinds={
        **steps.KINDS,
        "reroll": EventKind(_("%(hero)s’s reroll"), InStory.NEW_VERDICT),
        "encounter": EventKind(_("meeting the foes"), InStory.BEGINNING),
        "offer": EventKind(_("the change to the goals")),
        "drop-goal": EventKind(_("taking down a goal")),
        "refuse-goal": EventKind(_("saying “Not now” to %(hero)s’s goal")),
        "goal": EventKind(_("the goal"), InStory.TOLD),
        "award": EventKind(_("the award"), InStory.TOLD),
        # The first release recorded both of the next two as this.
        "feast": EventKind(_("calling or ending the Feast"), InStory.TOLD),
        "call-feast": EventKind(_("calling the Feast"), InStory.TOLD),
        "end-feast": EventKind(_("ending the Feast"), InStory.TOLD),
        "harm": EventKind(_("the harm to %(hero)s")),
        "heal": EventKind(_("healing %(hero)s")),
        "new-day": EventKind(_("the new day")),
    },
    scenes=SCENES,
    storybook=STORYBOOK,
    rulebook=BOOK,
    things_to_try=dict(SKILLS),
    pick=rolls.pick,
    count_dice=rolls.count_dice,
    judge=rolls.judge,
    leaves_choice=rolls.leaves_choice,
    keep=rolls.keep,
    result_of=result_of,
    roll_entry=Rolled.of,
    roll_details=roll_details,
    roll_topics=regions.roll_topics,
    carry_on=flow.carry_on,
    can_roll=lambda seat: not seat.hero.gold.taken_out,
    builder_extras=lambda table: {"balance": table.options.balance},
    is_under_way=lambda tabletop: progress_of(tabletop).is_open,
    end_scene=end_scene,
    follow_scene=follow_scene,
    clear_ended=flow.clear_ended,
    opponents=opponents,
    log_ending=flow.log_new_ending,
    circumstances=sheets.circumstances,
    check_sheet_action=sheets.check_sheet_action,
    loose_ends=goals.goals_ahead,
    erase_words=erase_words,
)
register(GAME)
