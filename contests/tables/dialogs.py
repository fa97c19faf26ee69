"""The GM's dialogs that every game has. A game's record adds its own to these."""

from contests.bookshelf.forms import SpinForm
from contests.campaign.forms import LineForm
from contests.dialogs.forms import Dialog
from contests.evenings.forms import BeginForm
from contests.lobby.forms import ReadyMadeForm
from contests.pictures.forms import PictureForm
from contests.votes.forms import SceneVoteForm, VoteForm

SHARED_DIALOGS: dict[str, type[Dialog]] = {
    "ready-made": ReadyMadeForm,
    "picture": PictureForm,
    "vote": VoteForm,
    "choice": SceneVoteForm,
    "spin": SpinForm,
    "begin-evening": BeginForm,
    "story-line": LineForm,
}
