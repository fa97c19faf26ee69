"""This game's part in the storybook: whose choice it is, playing the foes, Feasts and prizes."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from characters.rules.gold_glory import day
from characters.rules.gold_glory.goals import feast_sizes
from characters.rules.gold_glory.hero import Hero, with_line
from characters.rules.gold_glory.ledger import PRIZES, Line
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.numbers import MOST_HELPERS
from characters.rules.gold_glory.suggestions import is_suggested
from contests.engine.games import StorybookRules
from contests.engine.play import Play
from contests.engine.tabletop import Tabletop, open_roll
from contests.games.gold_glory import scenes
from contests.games.gold_glory.encounters.actions import fights, flow
from contests.games.gold_glory.encounters.records import clock_of, party_of, progress_of
from contests.games.gold_glory.goals import actions as goals
from contests.games.gold_glory.goals.records import goal_terms, open_goals
from contests.games.gold_glory.rolls.records import bonuses_on_offer
from contests.models import Roll, Seat
from contests.models.goals import GoalState
from contests.rolls.records import Picks, picks_of
from contests.rules.adventures.claims import Claim
from contests.rules.adventures.shape import Adventure, Kind
from contests.rules.gold_glory import planning, rounds
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.rules.gold_glory.party import Party, standing
from contests.storybook.records import Cue, telling_cue
from contests.votes.actions import cast_ballot
from contests.votes.records import voters

# With no GM, foes who have lasted this many rounds give up.
LAST_ROUND = 6


def _whose_choice(tabletop: Tabletop, seats: Sequence[Seat]) -> Seat | None:
    progress, party, choosers = progress_of(tabletop), party_of(tabletop), list[int]()
    if progress.is_open and progress.fight and not any(map(open_roll, seats)):
        choosers = list(progress.fight.heroes_to_act(party))
    elif progress.is_open and progress.obstacle:
        choosers = _planners(progress.obstacle, party)
    free = {seat.pk: seat for seat in seats if not open_roll(seat)}
    return next((free[who] for who in choosers if who in free), None)


def _planners(obstacle: Obstacle, party: Party) -> list[int]:
    """Each friend is asked to help, and then the hero with the best chance is asked to lead."""
    able = list(standing(party))
    if obstacle.stage is Stage.SPLITTING:
        return [*able, *party]
    if obstacle.stage is not Stage.PLANNING:
        return []
    if not (best := planning.best_leader(obstacle, party)):
        return able
    leader, helpers = (
        obstacle.leader if obstacle.leader in able else best.leader,
        planning.helpers(obstacle, party),
    )
    idle = [who for who in able if who != leader and who not in helpers]
    return [*(idle if len(helpers) < MOST_HELPERS else ()), leader or best.leader]


def _cue(tabletop: Tabletop, seats: Sequence[Seat]) -> Cue | None:
    progress, table = progress_of(tabletop), tabletop.table
    encounter, obstacle = clock_of(table).stopped_by or 0, progress.obstacle
    if progress.fight and progress.is_open:
        return (
            _foes_turn(tabletop, progress.fight, encounter) if progress.fight.foes_to_aim else None
        )
    if table.is_narrated and obstacle and obstacle.stage is Stage.DONE and obstacle.players_tell:
        put_away = partial(flow.put_away, progress=progress)
        return telling_cue(
            encounter, tabletop.seats[obstacle.leader or 0], obstacle.aim_met, put_away
        )
    return _feast(tabletop, seats) if table.feasting else _goal(tabletop)


def _foes_turn(tabletop: Tabletop, fight: Fight, encounter: int) -> Cue:
    key = f"foes-{encounter}-{fight.round}"
    if tabletop.table.is_narrated and fight.round >= LAST_ROUND:
        words = _("Huff. Puff. They are too tired to go on. They give up!")
        return Cue(key, _("Hooray!"), _give_up, "laurels-trophy", words)
    targets = {aim.foe: aim.hero for aim in rounds.suggested_aims(fight, party_of(tabletop))}
    attack = partial(fights.aim, fight=fight, targets=targets)
    label = _("Here they come!") if tabletop.table.is_narrated else _("Foes attack!")
    return Cue(key, label, attack, "round-shield")


def _give_up(play: Play) -> None:
    while (fight := progress_of(play.tabletop).fight) and fight.is_open:
        fights.dismiss(play, fight, fight.foes_up[0])


def _feast(tabletop: Tabletop, seats: Sequence[Seat]) -> Cue | None:
    """Each hero is asked once. Their “no” is kept as a ballot."""
    began = tabletop.table.events.filter(kind="call-feast").order_by("number").last()
    question = f"feast-{began.number if began else 0}"
    for seat in seats:
        if feast_sizes(seat.hero.gold) and seat not in voters(tabletop, question)["no"]:
            keep = partial(cast_ballot, seat=seat, question=question, answer="no")
            return Cue(f"{question}-{seat.pk}", _("Keep my Gold"), keep, "two-coins", seat=seat)
    return None


def _goal(tabletop: Tabletop) -> Cue | None:
    for goal in open_goals(tabletop):
        if goal.state == GoalState.OFFERED and goal_terms(goal).key:
            take_up = partial(goals.take_up, goal=goal, seat=None)
            return Cue(f"goal-{goal.pk}", _("Take it up"), take_up, "flag-objective")
    return None


def end_scene(play: Play) -> None:
    """With no GM to call a rest, the heroes get their breath back between scenes."""
    goals.clear_feast(play)
    for seat in play.tabletop.here if play.table.is_narrated else ():
        play.set_sheet(seat, day.heal(seat.hero.gold, seat.hero.gold.max_endurance))


def _claims(seat: Seat, roll: Roll) -> list[Claim]:
    return [
        Claim(each.key, each.label, each.key in MOVES or is_suggested(each.label))
        for each in bonuses_on_offer(seat, roll)
        if not each.sure
    ]


def _picks_with(seat: Seat, roll: Roll, keys: Collection[str]) -> Picks:
    """One from each source. What came ticked stays so, unless it has been struck."""
    wanted = {*keys, *picks_of(roll).helps}
    best_last = sorted(bonuses_on_offer(seat, roll), key=lambda each: (each.sure, each.key in keys))
    return Picks(tuple({b.source: b.key for b in best_last if b.key in wanted}.values()))


def _has_won(hero: Hero, adventure: Adventure) -> bool:
    """A GM's payment does not name its adventure, so it is known by the goal's title and size."""
    steps = ((scene.title, scene.step) for scene in adventure.scenes)
    paid = {(title, step.gold, step.glory) for title, step in steps if step.kind is Kind.GOAL}
    return any(
        line.story == adventure.key if line.story else (line.words, line.gold, line.glory) in paid
        for line in hero.holdings.standing.values()
    )


def _prizes(first: Hero, last: Hero) -> list[Line]:
    return [line for line in last.ledger[len(first.ledger) :] if line.kind in PRIZES]


STORYBOOK = StorybookRules(
    whose_choice=_whose_choice,
    cue=_cue,
    rested=day.new_day,
    for_party=scenes.for_party,
    claims=_claims,
    picks_with=_picks_with,
    has_won=_has_won,
    prizes=_prizes,
    keep_prize=lambda hero, line, story: with_line(hero, replace(line, story=story)),
)
