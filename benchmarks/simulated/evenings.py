"""A whole adventure, played through the product's own actions by a party of new heroes.

Each child taps only the big button: no Talent is ticked, no Complication taken and nothing spent.
The GM taps Start and Next scene, and settles each choice by chance. It needs a database.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from django.db import transaction

from characters.rules.gold_glory.numbers import MOST_HELPERS
from characters.site import chance
from contests.adventures import actions as adventures
from contests.adventures.records import scene_of, scenes_at
from contests.engine.play import Play
from contests.engine.tabletop import open_roll
from contests.engine.write import playing
from contests.games.gold_glory.encounters.actions import fights, obstacles
from contests.games.gold_glory.encounters.records import party_of, progress_of
from contests.lobby.actions import seat_ready_made
from contests.models import RollState
from contests.rolls.actions import keep, throw
from contests.rules.adventures.shape import Adventure
from contests.rules.gold_glory import advice, aftermath, planning, rounds, turns
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.tables.actions import open_table
from contests.votes.actions import settle
from contests.votes.records import vote_at

MOST_TAPS = 3000


class Evening(NamedTuple):
    # The ids of the scenes that it met.
    scenes: list[str]
    # For each hero, whether each of their rolls succeeded.
    rolls: list[list[bool]]


@transaction.atomic
def play_through(adventure: Adventure, heroes: int, seed: str) -> Evening:
    """Nothing that it does is kept."""
    with patch.object(chance, "source", Random(seed)):
        table = open_table("simulated", adventure.game, "Simulated", "UTC")
        with playing(pk=table.pk) as play:
            seats = [seat_ready_made(play) for _ in range(heroes)]
            adventures.load(play, adventure)
        met = _to_the_end(table.pk)
    shown = [roll for roll in table.rolls.all() if roll.is_shown]
    good = [[play.game.result_of(r).good for r in shown if r.seat_id == s.pk] for s in seats]
    transaction.set_rollback(True)
    return Evening(met, good)


def _to_the_end(table: int) -> list[str]:
    met: list[str] = []
    for _ in range(MOST_TAPS):
        with playing(pk=table) as play:
            if not _tap(play, met.append):
                return met
            play.game.follow_scene(play)
    raise AssertionError(f"The adventure never ended: {met}")


def _tap(play: Play, meet: Callable[[str], None]) -> bool:
    """Does whatever is next, and says whether there was anything."""
    rolling = [(seat, roll) for seat in play.tabletop.here if (roll := open_roll(seat))]
    if rolling:
        seat, roll = rolling[0]
        (throw if roll.state == RollState.CALLED else keep)(play, seat, roll)
    elif vote := vote_at(play.table):
        settle(play, vote, chance.source.choice(vote.cards))
    elif play.game.is_under_way(play.tabletop):
        # A contest always has a roll open, so these are foes.
        progress = progress_of(play.tabletop)
        if progress.fight:
            _in_fight(play, progress.fight)
        elif progress.obstacle:
            _at_obstacle(play, progress.obstacle)
    elif not (row := scenes_at(play.table).filter(finished=False).first()):
        return False
    elif row.used:
        adventures.finish(play, row)
    else:
        meet(scene_of(row).id)
        adventures.start(play, row)
    return True


def _at_obstacle(play: Play, obstacle: Obstacle) -> None:
    """They take the first card, which is the likeliest. The others help before the best leads."""
    party, seats = party_of(play.tabletop), play.tabletop.seats
    if obstacle.stage is Stage.SPLITTING:
        shares = aftermath.shares(obstacle, party).values()
        obstacles.take_loss(play, obstacle, list(shares))
    elif not (best := planning.best_leader(obstacle, party)):
        first = max(planning.cards(obstacle, party), key=lambda card: card.odds.success)
        obstacles.choose(play, obstacle, first.approach)
    else:
        idle = [who for who in party if who not in (best.leader, *obstacle.helpers)]
        if idle and len(obstacle.helpers) < MOST_HELPERS:
            obstacles.help_out(play, obstacle, seats[idle[0]])
        else:
            obstacles.lead(play, obstacle, seats[best.leader], None)


def _in_fight(play: Play, fight: Fight) -> None:
    party = party_of(play.tabletop)
    if fight.foes_to_aim:
        aims = rounds.suggested_aims(fight, party)
        fights.aim(play, fight, {each.foe: each.hero for each in aims})
    else:
        who = fight.heroes_to_act(party)[0]
        deed = advice.first_choice(fight, party, turns.deeds_for(fight, party, who))
        fights.act(play, fight, play.tabletop.seats[who], deed.key)
