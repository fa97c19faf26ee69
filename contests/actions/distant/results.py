"""A judged throw, in the form that is stored and shown."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from contests.actions.referee import Result
from contests.rules.distant.bands import Band
from contests.rules.distant.judging import COMPLICATION_BOOST, Outcome
from contests.rules.distant.plans import Step

_GREAT = (Band.AMAZING_SUCCESS, Band.GREAT_SUCCESS)


def result(
    outcome: Outcome, trait: str, helps: list[str], steps: Iterable[Step], hidden: bool
) -> Result:
    parts = [*outcome.faces, *([COMPLICATION_BOOST] if outcome.complication else [])]
    written = " + ".join(map(str, parts)) + (f" = {outcome.total}" if len(parts) > 1 else "")
    rolled = _("rolled %(trait)s: %(sum)s") % {"trait": trait.capitalize(), "sum": written}
    facts: Result = {
        "trait": trait,
        "helps": helps,
        "dice": [[face, ""] for face in outcome.faces],
        "answer": sum(outcome.faces),
        "sum": written,
        "complication": outcome.complication,
        "band": outcome.band.value,
        "verdict": outcome.band.label,
        "good": outcome.band.success,
        "great": outcome.band in _GREAT,
        "story": rolled,
    }
    steps = tuple(steps)
    if not hidden:
        facts |= _against(rolled, [step for step in steps if not step.secret])
    if hidden or any(step.secret for step in steps):
        facts["secret"] = _against(rolled, steps)
    return facts


def _against(rolled: str, steps: Iterable[Step]) -> Result:
    listed = [[step.label.value, step.amount, step.secret] for step in steps]
    target = sum(step.amount for step in steps)
    story = _("%(rolled)s against %(target)d") % {"rolled": rolled, "target": target}
    return {"target": target, "steps": listed, "story": story}
