"""A child at the door who asks for a hero or for a new invite, and the GM's answers."""

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters import codes
from characters.heroes import actions as hero_actions
from characters.models import Holding, plain
from characters.rules.refusal import require
from characters.site import chance
from contests import limits
from contests.engine import topics
from contests.engine.events import LogEntry, plain_entry
from contests.engine.play import Play, require_current
from contests.lobby import actions, records
from contests.lobby.signs import SIGNS
from contests.models import Knock, Seat, Undo

HANDED_OVER = plain_entry("handed-over", gettext_lazy("%(hero)s was handed to a child at the door"))
TAKEN_BACK = plain_entry("handed-back", gettext_lazy("The GM took back the hand-over of %(hero)s"))


def knock(play: Play, device: str, wants_invite: bool = False) -> Knock:
    """A lock or an old invite allows this: the child may have a seat that their device forgot.

    They learn nothing of the table unless the GM says yes.
    """
    actions.require_unbarred(play.table, device)
    own = play.table.knocks.filter(device=device, handed_at=None)
    if asked := own.filter(answered=False).first():
        play.store(asked, wants_invite=wants_invite)
    else:
        own.delete()
        sign = _free_sign(play)
        asked = play.table.knocks.create(device=device, sign=sign, wants_invite=wants_invite)
    redraw_door(play)
    return asked


def _free_sign(play: Play, liked: str = "") -> str:
    used = list(play.table.knocks.filter(answered=False).values_list("sign", flat=True))
    # A child whose hand-over is taken back returns to the door however full it is.
    require(liked or len(used) < limits.WAITING, _("The waiting room is full. Try soon."))
    free = sorted(SIGNS.keys() - used) or [liked]
    return liked if liked in free else chance.source.choice(free)


def turn_away(play: Play, asked: Knock) -> None:
    play.store(asked, answered=True, seat=None)
    redraw_door(play)


def give_invite(play: Play, asked: Knock) -> None:
    if play.table.invite_expired:
        actions.replace_invite(play)
    play.store(asked, answered=True, seat=None, invite=play.table.invite)
    redraw_door(play)


def hand_over(play: Play, asked: Knock, seat: Seat) -> None:
    require(seat.is_seated, _("That hero is not at the table."))
    hero = seat.hero
    before = records.Ownership(hero.card, tuple(hero.holdings.values_list("device", flat=True)))
    if asked.device not in before.devices:
        hero_actions.hold(hero, asked.device)
        play.store(asked, handed_at=timezone.now(), before=plain(before))
    play.store(asked, answered=True, seat=seat)
    redraw_door(play, HANDED_OVER, seat)


def take_back(play: Play, asked: Knock, new_card: bool) -> None:
    """The child goes back to the door, and whoever had the hero before still has it."""
    seat = require_current(records.handed_seat(play.tabletop, asked))
    hero, before = hero_actions.locked(seat.hero), records.ownership_before(asked)
    still_held, _rows = hero.holdings.filter(device=asked.device).delete()
    # Making a new card signs out every other device, and the wrong child may have made one.
    if not hero.holdings.filter(device__in=before.devices).exists():
        Holding.objects.bulk_create(Holding(hero=hero, device=each) for each in before.devices)
        if still_held:
            play.store(hero, card=before.card)
    if new_card:
        play.store(hero, card=codes.new_card())
    _forget_holder(play, seat, asked.device)
    play.table.knocks.filter(device=asked.device, handed_at=None).delete()
    sign = _free_sign(play, asked.sign)
    play.store(asked, answered=False, sign=sign, handed_at=None, before=None)
    redraw_door(play, TAKEN_BACK, seat)


def _forget_holder(play: Play, seat: Seat, device: str) -> None:
    """Taking back a later hand-over must not give the hero to this device again."""
    for other in play.table.knocks.filter(seat=seat, handed_at__isnull=False):
        before = records.ownership_before(other)
        devices = tuple(each for each in before.devices if each != device)
        play.store(other, before=plain(records.Ownership(before.card, devices)))


def redraw_door(play: Play, entry: LogEntry | None = None, seat: Seat | None = None) -> None:
    play.touch(topics.DOOR, topics.ACCESS)
    play.record("knock", entry, seat=seat, undo=Undo.NEVER)
