"""What Undo calls each step of an obstacle, a fight or a march."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from contests.engine.events import EventKind
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.deeds import Act
from contests.rules.gold_glory.facts import Did

# The kind of a step that takes its name from the first thing that happened in it.
BY_FACT = "fact"
NAMED_BY_FACT = {
    Did.USED: _("%(hero)s using %(what)s"),
    Did.SPENT_MANA: _("%(hero)s spending %(amount)d Mana"),
    Did.DECLARED: _("%(hero)s keeping %(what)s ready"),
    Did.IDEA: _("the clever idea’s help"),
    Did.HELPED: _("%(hero)s’s help"),
    Did.WAITED: _("%(hero)s waiting"),
    Did.AIMED: _("%(foe)s going for %(hero)s"),
    Did.FOE_WAITED: _("%(foe)s waiting"),
    Did.FOE_OUT: _("%(foe)s giving up"),
    Did.RESTED: _("the party’s rest"),
    Did.FAINTED: _("%(hero)s fainting"),
}

_NAMES = {
    **{
        f"way-{approach}": format_lazy(_("the choice of “{way}”"), way=approach.label)
        for approach in Approach
    },
    "lead": _("%(hero)s taking the lead"),
    "lead-skill": _("%(hero)s’s choice of skill"),
    "help-out": _("%(hero)s’s help"),
    "step-back": _("%(hero)s stepping back"),
    "base": _("the new base"),
    "withdraw": _("%(hero)s putting away what was ready"),
    "end-with-spell": _("%(hero)s ending it with a spell"),
    "share": _("the change to %(hero)s’s share"),
    "take-loss": _("sharing the loss"),
    f"choose-{Act.ATTACK}": _("%(hero)s’s choice to attack"),
    f"choose-{Act.CAST}": _("%(hero)s’s choice to cast a spell"),
    f"choose-{Act.TEND}": _("%(hero)s’s choice to tend a friend"),
    f"choose-{Act.TALK}": _("%(hero)s’s choice to talk to a foe"),
    f"choose-{Act.FLEE}": _("%(hero)s’s choice to run away"),
    "think-again": _("%(hero)s’s change of mind"),
    "end-turn": _("skipping to the foes"),
    "aim": _("the foes’ targets"),
    "call-off": _("calling off the foes"),
    "put-away": _("putting the foes away"),
    "faint": _("the tired heroes fainting"),
    # Only the first release stored this kind.
    "march": _("the march or the rest"),
}
KINDS = {kind: EventKind(name) for kind, name in _NAMES.items()}
