"""The regions that each screen has in every game. A game's record adds its own to these."""

from dataclasses import replace
from zlib import crc32

from characters.models import Holding
from characters.sheets import display as sheet_display
from characters.site.games import game_of
from contests.adventures import display as adventures
from contests.engine import topics
from contests.engine.tabletop import Tabletop, open_roll
from contests.engine.undo import step_name
from contests.engine.visibility import TABLE_PAGE, Reader
from contests.evenings import display as evenings
from contests.live.regions import Audience, Context, Layout, Layouts, Region, Viewpoint
from contests.lobby import display as lobby
from contests.rolls import display as rolls
from contests.seats import kind_words, presents
from contests.stage import display as stage
from contests.votes import display as votes

_SEAT, _PICKS, _SHEET = topics.seat("{}"), topics.picks("{}"), topics.sheet("{}")
_EVERYONE, _SIDES, _EACH = Audience.EVERYONE, Audience.SIDES, Audience.EACH


def _queue(view: Viewpoint) -> Context:
    here = view.tabletop.here
    matters = len(here) > 1 and any(seat.roll_id for seat in here)
    return {"longest": view.tabletop.longest_uncalled if matters else None}


def _undo(view: Viewpoint) -> Context:
    if step := view.tabletop.latest_step:
        reader = Reader(view.tabletop, view.viewer, view.tabletop.seats.get(step.seat_id or 0))
        return {"step": step_name(reader, step.kind, step.line)}
    return {}


def _place(view: Viewpoint) -> Context:
    """One hero on the GM's desk, with the GM's controls for their roll."""
    seat, roll = view.seat, open_roll(view.seat)
    context = {"hero": seat.hero, "idea_card": rolls.idea_card(view.tabletop, seat)}
    return context | (rolls.roll_context(view, roll) if roll else stage.tile(view))


def _sheet(view: Viewpoint) -> Context:
    slug = "sheet" if view.viewer.page == TABLE_PAGE else view.viewer.page
    circumstances = view.tabletop.circumstances(view.viewer.is_gm)
    context = sheet_display.page_context(view.seat.hero, circumstances, slug)
    return context | {"read_only": not view.seat.is_seated}


def _gift(view: Viewpoint) -> Context:
    hero = view.seat.hero
    gift = not view.viewer.is_gm and next(game_of(hero).gifts(hero.sheet), None)
    return {"gift": gift} if gift else {}


def _switch(view: Viewpoint) -> Context:
    """The seated heroes of children who share this device."""
    held, device = view.tabletop.cached(_holdings), view.viewer.device
    together = [seat for seat in view.tabletop.seated if (device, seat.owner_id) in held]
    return {"together": together} if len(together) > 1 else {}


def _holdings(tabletop: Tabletop) -> set[tuple[str, int]]:
    return set(
        Holding.objects.filter(hero__seats__table=tabletop.table).values_list("device", "hero")
    )


def _notes(view: Viewpoint) -> Context:
    """Only a sign that they have changed. static/js/notes.js then joins them with what is typed."""
    return {"checksum": crc32(view.tabletop.table.notes.encode())}


NAME = Region("name", "contests/tables/screen.html#name", _EVERYONE, ("name",))
INVITE = Region("invite", "contests/tables/invite.html#code", _SIDES, ("invite", "locked"))
NOTES = Region("notes", "contests/tables/drawers.html#notes", _SIDES, ("notes",), _notes)
SWITCH = Region(
    "switch", "contests/tables/switch.html", _EACH, (topics.ACCESS,), _switch, is_optional=True
)
KIND_WORDS = Region(
    "kind-words",
    "contests/seats/kind_words.html",
    _EACH,
    (kind_words.TOPIC,),
    kind_words.shown,
    is_optional=True,
)
PAUSE = Region("pause", "contests/tables/pause.html", _SIDES)
STAGE = Region(
    "stage",
    "contests/stage/stage.html",
    _SIDES,
    (topics.STAGE,),
    stage.stage,
    stage.stage_differs,
)
PICTURE = Region(
    "picture",
    "contests/stage/picture.html#live",
    _EVERYONE,
    # A game's opponents are in its contests and its encounters.
    ("picture", "contest", "encounter", "clock"),
    stage.picture,
)
CAPTION = Region(
    "caption", "contests/stage/frame.html#caption", _EVERYONE, ("picture",), stage.caption
)
ACTORS = Region("actors", "contests/stage/frame.html#actors", _EVERYONE, (), stage.party)
ACTOR = Region(
    "actor",
    "contests/stage/frame.html#actor",
    _EVERYONE,
    (_SEAT, _SHEET),
    stage.actor,
)
CHEERS = Region("cheers", "contests/stage/cheers.html", _EVERYONE, (), stage.cheer_buttons)
INTERLUDE = Region(
    "interlude",
    "contests/evenings/interlude.html",
    _EVERYONE,
    (topics.SHEETS, topics.LOG, "goal", "encounter"),
    evenings.interlude,
    is_optional=True,
)
STORY_TOOLS = Region(
    "story-tools",
    "contests/evenings/tools.html",
    _SIDES,
    (topics.CALLS, topics.PREPARED, "picture"),
    evenings.tools,
)
_VOTING = ("vote", topics.BALLOTS)
VOTE = Region("vote", "contests/votes/vote.html", _SIDES, _VOTING, votes.vote, is_optional=True)
OWN_VOTE = replace(VOTE, audience=_EACH)
PARTY = Region("party", "contests/stage/party.html", _EVERYONE, (), stage.party)
TILE = Region("tile", "contests/stage/tile.html", _EVERYONE, (_SEAT,), stage.tile)
TURN = Region("turn", "contests/rolls/turn.html", _EACH, (_SEAT,), rolls.turn)
PREVIEW = Region(
    "preview", "{game}/roll.html#preview", _EACH, (_PICKS,), rolls.preview, is_optional=True
)
ME = Region("me", "{game}/table.html#me", _EACH, (_SHEET,), _sheet)
GIFT = Region("gift", "contests/seats/gift.html", _EACH, (_SHEET,), _gift, is_optional=True)
PRESENT = Region(
    "present", "contests/seats/present.html", _EACH, (_SHEET,), presents.shown, is_optional=True
)
SHEET = Region("sheet", "contests/seats/sheet.html#region", _EACH, (_SHEET,), _sheet)
DOOR = Region("door", "contests/lobby/door.html", _SIDES, (topics.DOOR, "world"), lobby.door)
ROSTER = Region("roster", "contests/tables/roster.html", _SIDES, (), stage.party)
QUEUE = Region(
    "queue", "contests/tables/roster.html#queue", _SIDES, (topics.CALLS, topics.SHEETS), _queue
)
PLACE = Region("place", "contests/tables/place.html", _SIDES, (_SEAT, _PICKS), _place)
UNDO = Region("undo", "contests/tables/undo.html", _SIDES, (topics.STEP,), _undo)
SCENE = Region(
    "scene",
    "contests/adventures/scene.html",
    _SIDES,
    # The first call ends its offer to a new GM.
    (topics.PREPARED, topics.CALLS, "scene"),
    adventures.scene,
)
SHELF = Region(
    "shelf", "contests/adventures/shelf.html", _SIDES, (topics.PREPARED,), adventures.shelf
)

_EVERY_SCREEN = Layout(
    (NAME, PAUSE, PICTURE, CAPTION, ACTORS, STAGE, INTERLUDE), each_seat=(ACTOR,)
)
GM_TOOLS = Layout(
    (INVITE, NOTES, DOOR, ROSTER, QUEUE, SCENE, SHELF, UNDO, VOTE, STORY_TOOLS), each_seat=(PLACE,)
)
SHARED_LAYOUTS = Layouts(
    desk=_EVERY_SCREEN + GM_TOOLS,
    player=_EVERY_SCREEN
    + Layout(
        (PARTY, CHEERS),
        own=(SWITCH, KIND_WORDS, TURN, PREVIEW, ME, GIFT, PRESENT, OWN_VOTE),
        each_seat=(TILE,),
    ),
    big_screen=_EVERY_SCREEN + Layout((PARTY, VOTE), each_seat=(TILE,)),
    sheet=Layout((PAUSE,), own=(KIND_WORDS, SHEET, GIFT, PRESENT, TILE), has_log=False),
)
