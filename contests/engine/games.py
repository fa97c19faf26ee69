"""The record through which shared code knows a game. Each game fills one in, in its `game.py`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.urls import URLPattern, URLResolver

from characters.models import Sheet
from characters.sheets.values import Circumstances, SheetOutcome
from characters.site.picture_cards import Card
from contests.models import Options, Roll, Seat, Table
from contests.rules.adventures.checks import Allowed
from contests.rules.adventures.claims import Claim
from contests.rules.adventures.shape import Adventure, Scene, Step
from contests.rules.adventures.spinning import Knacks
from contests.rules.pictures import Opponent, Picture

if TYPE_CHECKING:
    from contests.dialogs.forms import Dialog
    from contests.engine.events import EventKind, LogEntry
    from contests.engine.play import Play
    from contests.engine.tabletop import Tabletop
    from contests.live.regions import Context, Layouts, Viewpoint
    from contests.rolls.records import Picks, Result, Why
    from contests.rulebook.display import Rulebook
    from contests.storybook.records import Cue
    from contests.tables.forms import OptionsForm


@dataclass(frozen=True, kw_only=True)
class SceneRules:
    """A game's part in adventures."""

    # Ours, in the order of their campaign.
    shipped: Sequence[Adventure]
    allowed: Allowed
    # The dialog that Start sends, and its answers. A difficulty may still be a word.
    opening: Callable[[Scene], tuple[str, dict[str, Any]]]
    knacks: Knacks
    # New heroes, who stand in for a party when nobody is seated.
    typical: Callable[[], Sequence[Sheet]]
    # What these heroes can expect of a step, as sentences.
    odds: Callable[[Step, Sequence[Sheet], Options], list[str]]


@dataclass(frozen=True, kw_only=True)
class StorybookRules:
    """A game's part in the storybook. An argument typed `Any` is a sheet of this game."""

    # Which of these heroes has something to choose, before anyone rolls.
    whose_choice: Callable[[Tabletop, Sequence[Seat]], Seat | None] = lambda *_: None
    # Whatever the game is waiting for, if a plain button will do it.
    cue: Callable[[Tabletop, Sequence[Seat]], Cue | None]

    # The rest are for a story with no GM. Its heroes set out rested.
    rested: Callable[[Any], Sheet]
    # The step, made easier if it is too much for these heroes.
    for_party: Callable[[Step, Sequence[Any], Options], Step]
    # The bonuses for a roll that a GM would judge, and how to tick those that fit.
    claims: Callable[[Seat, Roll], Sequence[Claim]]
    picks_with: Callable[[Seat, Roll, Collection[str]], Picks]
    # Gives what a GM would give after the last scene of the adventure with this key.
    reward: Callable[[Play, Seat, str], None] = lambda *_: None
    has_won: Callable[[Any, Adventure], bool]
    # What a stand-in gained between two sheets, and how a hero keeps one such prize.
    prizes: Callable[[Any, Any], Sequence[object]]
    keep_prize: Callable[[Any, Any, str], Sheet]


@dataclass(frozen=True, kw_only=True)
class TableGame:
    key: str
    # The game's folder of templates. Shared pages include parts of its table.html and roll.html.
    templates: str
    urls: Sequence[URLPattern | URLResolver]
    layouts: Layouts
    dialogs: Mapping[str, type[Dialog]]
    options_form: type[OptionsForm]
    # The `Balance` that a new table stores. An older table is offered it in Settings.
    latest_balance: object
    # The kinds of event that only this game records.
    kinds: Mapping[str, EventKind]
    scenes: SceneRules
    storybook: StorybookRules
    rulebook: Rulebook
    # The Traits or skills that a child's idea may use, by key.
    things_to_try: Mapping[str, Card]

    # Whether this hero can be called just now.
    can_roll: Callable[[Seat], bool] = lambda seat: True
    # `rolls.actions` takes a roll through its states, and leaves these steps to the game.
    pick: Callable[[Play, Seat, Roll, Picks], None]
    count_dice: Callable[[Tabletop, Seat, Roll], int]
    judge: Callable[[Tabletop, Seat, Roll, Sequence[int]], Result]
    # Whether the player has anything to decide once the result shows. If not, it settles by itself.
    leaves_choice: Callable[[Tabletop, Seat, Roll], bool]
    # Applies a result that the player keeps, and records the event.
    keep: Callable[[Play, Seat, Roll], None]
    result_of: Callable[[Roll], Result]
    roll_entry: Callable[[Roll, Why], LogEntry]
    roll_details: Callable[[Viewpoint, Roll], Context]
    # What else on the screens must be redrawn when this roll changes.
    roll_topics: Callable[[Roll], Iterable[str]] = lambda roll: ()

    # Asks for whatever rolls are due after a change, such as a hero leaving. It records no event.
    carry_on: Callable[[Play], None]
    # Whether a contest, an obstacle or a fight has yet to end.
    is_under_way: Callable[[Tabletop], bool]
    # The GM has moved on from a scene of an adventure. It records no event.
    end_scene: Callable[[Play], None] = lambda play: None
    # Shows a scene's outcome once the dice have given one. It follows every tap in a scene.
    # Every game gives the storybook's own function, which the engine may not import.
    follow_scene: Callable[[Play], None]
    # The evening is over. It records no event.
    end_evening: Callable[[Play], None] = lambda play: None
    # Puts away any contest or foes that are done with, for a new picture. It records no event.
    clear_ended: Callable[[Play], None]
    # Whom the party is up against just now, to stand in the picture.
    opponents: Callable[[Tabletop, Picture], Sequence[Opponent]]
    # Brings a hero who has come late into whatever is under way.
    welcome: Callable[[Play, Seat], None] = lambda play, seat: None
    # Logs an ending that `carry_on` brought about. It follows the change's own event.
    log_ending: Callable[[Play], None] = lambda play: None

    # How the table affects a seated hero's sheet, for the GM or for the child.
    circumstances: Callable[[Tabletop, bool], Circumstances] = lambda tabletop, by_gm: (
        Circumstances(at_table=True, by_gm=by_gm)
    )
    # Refuses something done on a sheet, if play at the table rules it out just now.
    check_sheet_action: Callable[[Play, Seat, SheetOutcome], None] = lambda *_: None
    # What the table adds to the draft of a hero who is made for it, or edited at it.
    builder_extras: Callable[[Table], dict[str, Any]] = lambda table: {}
    # What the story so far lists as unfinished.
    loose_ends: Callable[[Tabletop], Sequence[object]]
    # Removes a child's words from anywhere that only this game keeps them.
    erase_words: Callable[[Play, Seat], None] = lambda play, seat: None


GAMES: dict[str, TableGame] = {}


def register(game: TableGame) -> None:
    GAMES[game.key] = game


def game_at(table: Table) -> TableGame:
    return GAMES[table.game]
