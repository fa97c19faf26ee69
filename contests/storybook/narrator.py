"""With no GM, Hearthroll makes the GM's taps itself, through the same actions."""

from collections import Counter
from dataclasses import replace

import msgspec

from characters.models import plain
from contests.adventures import actions as adventures
from contests.adventures import telling
from contests.adventures.records import outcome_of, row_in_view, scene_of
from contests.engine.play import Play
from contests.models import Prepared, Undo
from contests.rules.adventures.shape import Kind
from contests.stage.actions import clear_finished
from contests.storybook import prizes, rulings
from contests.votes.actions import settle
from contests.votes.records import Chosen, vote_at, voters

# These start as their page opens, so the words and the thing to do are on one page.
_STARTED_AT_ONCE = (Kind.ROLL, Kind.CONTEST, Kind.CHOICE)


def follow_scene(play: Play) -> None:
    """This follows every tap in a scene, at any table."""
    if not play.table.is_narrated:
        telling.follow_scene(play)
        return
    _settle_vote(play)
    # An ending that a child is telling, or a Feast, comes before the outcome.
    if not play.game.storybook.cue(play.tabletop, play.tabletop.here):
        telling.follow_scene(play)
    if row := _with_nothing_more_to_show(play):
        turn_page(play, row)
    rulings.rule_on_new_rolls(play)


def open_page(play: Play) -> None:
    """Call it once a scene has come into view, or the last one has gone."""
    if (row := row_in_view(play.table)) is None:
        prizes.give_prizes(play)
    elif scene_of(row).step.kind in _STARTED_AT_ONCE:
        start(play, row)


def start(play: Play, row: Prepared) -> None:
    scene, party = scene_of(row), [seat.hero.sheet for seat in play.tabletop.here]
    step = play.game.storybook.for_party(scene.step, party, play.tabletop.options)
    play.store(row, answers=adventures.opening_of(play, replace(scene, step=step))[1])
    adventures.start(play, row)
    _deal_fresh_cards_first(play)
    # The tap that starts a goal's scene is the party's yes to the goal.
    if step.kind is Kind.GOAL and (cue := play.game.storybook.cue(play.tabletop, [])):
        cue.act(play)


def pass_over(play: Play, row: Prepared) -> None:
    """Starts a scene without its step, such as a gift that a sheet has no room for."""
    telling.before_start(play, row)
    adventures.note_started(play, row)


def turn_page(play: Play, row: Prepared) -> None:
    for seat in play.tabletop.here:
        play.store(seat, first_wrapped=None)
    clear_finished(play)
    adventures.finish(play, row)
    open_page(play)


def _settle_vote(play: Play) -> None:
    """The heroes share a device, so the first card that is tapped is the choice of them all."""
    if vote := vote_at(play.table):
        for place in list(voters(play.tabletop, vote.key))[:1]:
            settle(play, vote, vote.cards[int(place)])


def _deal_fresh_cards_first(play: Play) -> None:
    """So a child who always taps the first card cannot go round and round."""
    if vote := vote_at(play.table):
        before = play.table.events.filter(kind="chosen")
        chosen = (msgspec.convert(each.line, Chosen) for each in before)
        taken = Counter((each.question, each.words) for each in chosen)
        cards = tuple(sorted(vote.cards, key=lambda card: taken[vote.question, card.words]))
        play.store(play.table, vote=plain(replace(vote, cards=cards)))
        play.record("vote", undo=Undo.NEVER)


def _with_nothing_more_to_show(play: Play) -> Prepared | None:
    row = row_in_view(play.table)
    if not (row and (key := outcome_of(play.table, row))):
        return None
    scene = scene_of(row)
    outcome = scene.by_key[key]
    is_bare = not (outcome.words or outcome.picture or outcome.found)
    return row if is_bare and scene.step.kind in (Kind.TELL, Kind.CHOICE) else None
