"""The regions that the storybook has in every game."""

from contests.engine import topics
from contests.live.regions import Audience, Layout, Layouts, Region
from contests.storybook import display
from contests.tables import layouts as shared

# All that can turn the page. A tick before a roll must not: it redraws only the preview.
_TURNS = (
    *(topics.ANY_SEAT, topics.SHEETS, topics.STAGE, topics.PREPARED, topics.ACCESS),
    *("scene", "vote", "encounter", "clock", "feasting", "goal"),
)
_OWN = (
    Region(
        "words",
        "contests/storybook/words.html",
        Audience.EACH,
        _TURNS,
        display.words,
        is_optional=True,
    ),
    Region("up", "contests/storybook/up.html", Audience.EACH, _TURNS, display.up),
)
_BOTH = Layout(
    (
        shared.NAME,
        shared.PAUSE,
        shared.PICTURE,
        shared.CAPTION,
        shared.ACTORS,
        shared.STAGE.without_secrets,
    ),
    _OWN,
    (shared.ACTOR, shared.PREVIEW.without_secrets),
)
LAYOUTS = Layouts(
    narrated=_BOTH,
    together=_BOTH + Layout((shared.INTERLUDE,)) + shared.GM_TOOLS,
)
