from typing import Any

from django.utils.translation import gettext_lazy as _

from contests.dialogs.forms import Dialog
from contests.engine.play import Play
from contests.lobby import actions


class ReadyMadeForm(Dialog):
    heading = _("Seat a ready-made hero")
    send = _("Seat a hero")
    template = "contests/lobby/ready_made.html"
    while_paused = True

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.seat_ready_made(play)
