"""A seated hero's sheet changes only here, so that each change is logged, pushed and undoable."""

from dataclasses import replace

from characters import codes
from characters.builder import actions as builder_actions
from characters.cards.actions import set_new_card
from characters.drafts import Draft, basics
from characters.heroes.actions import with_look
from characters.models import plain
from characters.portraits import Look
from characters.rules import names
from characters.sheets.values import HOLD, SheetOutcome
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop
from contests.models import Seat, Undo
from contests.seats import kind_words, records, words


def use_sheet(play: Play, seat: Seat, outcome: SheetOutcome) -> None:
    """Stores what came of something done on the sheet, such as buying or practising."""
    if outcome.fact.action == HOLD:
        _change_look(play, seat, outcome.look)
        play.record("look", undo=Undo.NEVER)
        return
    play.game.check_sheet_action(play, seat, outcome)
    if outcome.look:
        _change_look(play, seat, outcome.look)
    undo = Undo.NEVER if outcome.sheet == seat.hero.sheet else Undo.STEP
    play.set_sheet(seat, outcome.sheet)
    words.hold(play, seat, outcome.typed)
    if undo:
        play.game.carry_on(play)
    play.record("deed", records.SheetUsed(outcome.fact, outcome.thrown), seat=seat, undo=undo)
    play.game.log_ending(play)


def _change_look(play: Play, seat: Seat, look: Look) -> None:
    """A look is no part of play, so Undo leaves it alone."""
    play.store(seat.hero, **with_look(seat.hero, look))
    play.touch(topics.SHEETS, topics.sheet(seat.pk))


def builder_extras(tabletop: Tabletop) -> Draft:
    """What a table adds to the draft of a hero who is made for it, or edited at it."""
    here = [seat.hero.name for seat in (*tabletop.seated, *tabletop.waiting)]
    taken = {"taken_names": names.first_names_in(here)}
    return tabletop.game.builder_extras(tabletop.table) | taken


def finish_editing(play: Play, seat: Seat) -> bool:
    """A new look applies at once. Returns whether anything else now waits for the GM."""
    hero = seat.hero
    draft = hero.draft or {}
    require_current(builder_actions.is_open(hero))
    data, edit = plain(builder_actions.built(hero, draft)), basics(draft)
    waits = bool(data != plain(hero.sheet))
    play.store(hero, looks=edit.looks, draft=None)
    earlier = records.proposal_of(seat)
    if waits and not (earlier and earlier.data == data):
        play.store(seat, proposal=plain(records.Proposal(codes.new_key(), draft, data)))
    elif not waits and edit.follows:
        # This edit began from the earlier one, and has put everything back.
        play.store(seat, proposal=None)
    if edit.name != hero.name:
        words.rename(play, seat, edit.name)
    play.announce("edit")
    return waits


def judge_proposal(play: Play, seat: Seat, stamp: str, allowed: bool) -> None:
    """The sheet is built afresh, because the hero may have earned more since asking."""
    proposal = require_current(records.proposal_of(seat))
    require_current(proposal.stamp == stamp)
    hero, draft = seat.hero, proposal.draft
    play.store(seat, proposal=None)
    if allowed:
        play.store(hero, data=plain(builder_actions.built(hero, draft)), version=hero.version + 1)
    else:
        play.store(hero, draft=builder_actions.without(hero, draft))
        kind_words.tell(play, seat, kind_words.KindWord.EDIT)
    play.announce("edit", records.EDIT_ALLOWED if allowed else None, seat=seat)


def give_back_proposal(play: Play, seat: Seat) -> None:
    """An edit that the GM will now never answer waits on the hero's own sheet."""
    hero, proposal = seat.hero, records.proposal_of(seat)
    if proposal and not hero.damage and not hero.edit_waits:
        own = {"name": hero.name, "looks": hero.looks, "touched": True, "follows": False}
        play.store(hero, draft=proposal.draft | own)


def set_adds_up(play: Play, seat: Seat, adds_up: bool) -> None:
    play.store(seat.hero, adds_up=adds_up)
    play.announce("adds-up")


def replace_card(play: Play, seat: Seat, device: str) -> None:
    set_new_card(seat.hero, device)
    play.touch(topics.ACCESS)
    play.announce("card")


def suggest(play: Play, seat: Seat, idea: records.Idea | None) -> None:
    """The event says only that something changed: the words stay on the seat."""
    play.store(seat, idea=plain(idea))
    play.record("idea", undo=Undo.NEVER)


def turn_down_idea(play: Play, seat: Seat) -> None:
    mark_answered(play, seat)
    kind_words.tell(play, seat, kind_words.KindWord.IDEA)
    play.record("idea", seat=seat)


def mark_answered(play: Play, seat: Seat) -> None:
    """The idea stops waiting. It records no event."""
    idea = require_current(records.idea_of(seat))
    # Release 0.1.0's ideas lack `is_answered`. Add it outside Undo first, or the patch would
    # hold the whole idea, with the child's words.
    play.store(seat, idea=plain(idea))
    play.change(seat, idea=plain(replace(idea, is_answered=True)))
