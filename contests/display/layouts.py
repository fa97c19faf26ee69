"""Which regions each screen has. A viewer can be shown no region that is not listed for them."""

from functools import cache

from characters.models import Game
from contests import topics
from contests.display import campaign, desk, table
from contests.display.distant import contests as distant
from contests.display.gold_glory import layouts as gold_glory
from contests.display.region import Audience, Layout, Region
from contests.viewer import TABLE_PAGE, Role, Viewer

_SEAT, _PICKS, _SHEET = topics.seat("{}"), topics.picks("{}"), topics.sheet("{}")

PAUSE = Region("pause", "contests/pause.html", Audience.SIDES)
STAGE = Region(
    "stage",
    "contests/stage.jinja",
    Audience.SIDES,
    (topics.STAGE,),
    table.stage,
    table.stage_differs,
)
PARTY = Region("party", "contests/party.html", Audience.EVERYONE, (), table.party)
CUE = Region("cue", "contests/cue.jinja", Audience.EVERYONE, (_SEAT,), table.cue)
TURN = Region("turn", "contests/turn.jinja", Audience.EACH, (_SEAT,), table.turn)
PREVIEW = Region(
    "preview", "{game}/preview.jinja", Audience.EACH, (_PICKS,), table.preview, is_optional=True
)
ME = Region("me", "{game}/me.html", Audience.EACH, (_SHEET,), table.sheet)
SHEET = Region("sheet", "contests/sheet_page.html", Audience.EACH, (_SHEET,), table.sheet)

DOOR = Region("door", "contests/gm/door.html", Audience.SIDES, (topics.DOOR,), desk.door)
ROSTER = Region("roster", "contests/gm/roster.html", Audience.SIDES, (), table.party)
QUEUE = Region("queue", "contests/gm/queue.jinja", Audience.SIDES, (topics.CALLS,), desk.queue)
PLACE = Region("place", "contests/gm/place.jinja", Audience.SIDES, (_SEAT, _PICKS), desk.place)

_SHARED = {
    Role.GM: Layout((PAUSE, STAGE, DOOR, ROSTER, QUEUE), each_seat=(PLACE,)) + campaign.DESK,
    Role.PLAYER: Layout((PAUSE, STAGE, PARTY), own=(TURN, PREVIEW, ME), each_seat=(CUE,)),
    Role.SCREEN: Layout((PAUSE, STAGE, PARTY), each_seat=(CUE,)),
}
_SHEET_PAGE = Layout((PAUSE,), own=(SHEET, CUE), has_log=False)

# What each game adds to the table, by role.
_GAMES: dict[str, dict[Role, Layout]] = {
    Game.DISTANT: distant.LAYOUTS,
    Game.GOLD: gold_glory.LAYOUTS,
}


def layout(game: str, viewer: Viewer) -> Layout:
    """A GM who plays for a child with no device gets that child's screen."""
    if viewer.page != TABLE_PAGE:
        return _SHEET_PAGE
    return _table_layout(game, Role.PLAYER if viewer.subject else viewer.role)


@cache
def _table_layout(game: str, role: Role) -> Layout:
    return _SHARED[role] + _GAMES[game][role]
