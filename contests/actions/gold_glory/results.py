"""A judged throw, in the form that is stored and shown."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters.display.gold_glory import thrown
from characters.models import plain
from characters.rules.gold_glory.pools import Pool, Source
from contests.actions.referee import Result
from contests.terms.gold_glory import Terms


def result(called: Terms, pool: Pool, faces: Sequence[int], *, rerolled: bool = False) -> Result:
    read = pool.read(faces)
    hits = ngettext("%d hit", "%d hits", read.hits) % read.hits
    rolled = _("rolled %(skill)s: %(hits)s") % {"skill": called.skill.label, "hits": hits}
    # A specialization is a child's own words, which an event must never hold.
    bonuses = [
        replace(each, label="") if each.source is Source.SPECIALIZATION else each
        for each in pool.bonuses
    ]
    facts: Result = {
        "own": pool.attribute_dice,
        "rank": pool.skill_rank,
        "bonuses": [plain(each) for each in bonuses],
        "rerolled": rerolled,
        "dice": [[die.face, die.look] for die in thrown(read)],
        "answer": read.hits,
        "band": read.result.slug,
        "verdict": read.result.value,
        "good": read.result.succeeded,
        "great": read.result.succeeded and read.result.critical,
        "story": rolled,
    }
    if not called.hidden:
        facts |= _against(rolled, called.need)
    if called.hidden or called.secret:
        facts["secret"] = _against(rolled, called.true_need)
    return facts


def fresh(faces: Sequence[int], *, real: bool) -> Result:
    """For the log: dice thrown after the first throw. They are unlit, for a child who counts."""
    return {"dice": [[face, ""] for face in faces], "real": real, "fresh": True}


def _against(rolled: str, need: int) -> Result:
    story = _("%(rolled)s, and needed %(need)d") % {"rolled": rolled, "need": need}
    return {"need": need, "story": story}
