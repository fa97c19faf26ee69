"""A waiting child cheers the others on."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from characters.rules.refusal import require
from characters.site.http import Request
from contests.engine.play import Play
from contests.engine.replies import notice
from contests.engine.write import seat_action
from contests.live import cheers, presence, relay
from contests.models import Seat


@seat_action(rate_limited=False)
def cheer(request: Request, play: Play, seat: Seat) -> HttpResponse | None:
    require(not play.tabletop.options.cheers_off, _("Your GM has switched cheers off."))
    kind = request.POST.get("cheer", "")
    require(kind in cheers.KINDS, _("We do not know that cheer. Tap one of the others."))
    sent = cheers.new(seat.pk, kind)
    if not presence.cheer(play.table.pk, sent):
        return notice(request, _("They heard you! You can cheer again in a moment."))
    if relay.is_needed():
        relay.share_cheer(play.table.pk, sent)
    return None
