"""A seated hero's sheet changes only here, so that each change is logged, pushed and undoable."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from characters import codes
from characters.actions import building, deeds, keeping
from characters.models import Sheet, plain
from characters.rules.refusal import require
from characters.setting import Done
from contests import topics
from contests.actions import words
from contests.actions.encounters import flow
from contests.actions.referees import referee
from contests.models import Seat, Undo
from contests.play import Play, still
from contests.scene import open_roll


def do(play: Play, seat: Seat, slug: str, version: str, data: QueryDict) -> Done:
    done = deeds.attempt(seat.hero, play.scene.setting(play.by_gm), slug, version, data)
    undo = Undo.NEVER if done.sheet == seat.hero.sheet else Undo.STEP
    # A blow's damage is read when it is kept, so no weapon is swapped once the dice are seen.
    in_the_air = play.scene.fighting and (roll := open_roll(seat)) and roll.faces
    require(not (undo and in_the_air), _("Your dice have landed. Keep your roll first."))
    if slug == "take-back" and not play.by_gm:
        is_used = _has_rolled_since(seat, done.sheet)
        require(not is_used, _("You have rolled since you got that. Ask your GM to take it back."))
    play.set_sheet(seat, done.sheet)
    words.hold(play, seat, done.typed, referee(play).is_suggested)
    if undo:
        referee(play).carry_on(play)
    dice = [[each.face, each.look] for each in done.thrown]
    play.record("deed", done.story, seat=seat, undo=undo, dice=dice)
    flow.tell_ending(play)
    return done


def _has_rolled_since(seat: Seat, taken_back: Sheet) -> bool:
    """Or else a rank could be bought for one roll, and then be handed back for its Glory."""
    line = plain(taken_back)["ledger"][-1]["reverses"]
    steps = seat.events.filter(kind__in=("deed", "throw"), undo=Undo.STEP).order_by("-number")
    for kind, changes in steps.values_list("kind", "changes").iterator():
        made = (patch for change in changes for patch in change.get("patches", ()))
        if kind == "throw":
            return True
        if any(p["path"] == ["data", "ledger"] and p["length_before"] <= line for p in made):
            return False
    return False


def finish_editing(play: Play, seat: Seat) -> bool:
    """A new look applies at once. Returns whether anything else now waits for the GM's leave."""
    hero = seat.hero
    draft = hero.draft or {}
    still(building.is_open(hero))
    data = plain(building.built(hero, draft))
    waits = bool(data != hero.data)
    play.store(hero, looks=draft["looks"], draft=None)
    if waits:
        play.store(seat, proposal={"stamp": codes.new_key(), "draft": draft, "data": data})
    if draft["name"] != hero.name:
        words.rename(play, seat, draft["name"])
    play.announce("edit")
    return waits


def judge_proposal(play: Play, seat: Seat, stamp: str, allowed: bool) -> None:
    """The sheet is built afresh, because the hero may have earned more since asking."""
    proposal = seat.proposal or {}
    still(proposal.get("stamp") == stamp)
    hero, draft = seat.hero, proposal["draft"]
    play.store(seat, proposal=None)
    if allowed:
        play.store(hero, data=plain(building.built(hero, draft)), version=hero.version + 1)
    story = _("changed their sheet") if allowed else _("keeps their sheet as it is")
    play.announce("edit", story, seat=seat)


def set_adds_up(play: Play, seat: Seat, adds_up: bool) -> None:
    play.store(seat.hero, adds_up=adds_up)
    play.announce("adds-up")


def replace_card(play: Play, seat: Seat, device: str) -> None:
    keeping.set_new_card(seat.hero, device)
    play.touch(topics.ACCESS)
    play.announce("card")


def suggest(play: Play, seat: Seat, idea: dict[str, str] | None) -> None:
    """Only the GM and the child see an idea. The GM's call decides what the others read."""
    play.store(seat, idea=idea)
    play.record("idea", undo=Undo.NEVER)
