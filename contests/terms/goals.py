from contests.models import Goal
from contests.models.goals import OPEN_STATES, GoalState
from contests.scene import Scene


def open_goals(scene: Scene) -> list[Goal]:
    """A hero who has gone takes their goals and wishes off the board, until they come back."""
    here = {None, *(seat.pk for seat in scene.seated)}
    goals = Goal.objects.filter(table_id=scene.table.pk, state__in=OPEN_STATES).order_by("pk")
    return [goal for goal in goals if _waits_on(goal) in here]


def _waits_on(goal: Goal) -> int | None:
    return goal.author_id if goal.state == GoalState.PROPOSED else goal.owner_id
