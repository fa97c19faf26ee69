from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters import chance
from characters.forms.deed import Deed
from characters.rules import dice
from characters.rules.distant import changes
from characters.rules.distant.traits import MOST_THROWN, Trait
from characters.setting import Done, ThrownDie


class Practice(Deed):
    changes_sheet = False
    trait = forms.TypedChoiceField(choices=[(each, each.label) for each in Trait], coerce=Trait)

    def do(self, answers: dict[str, Any]) -> Done:
        trait, sheet = answers["trait"], self.hero.distant
        # A pool past five takes from the target, and a practice roll has no target.
        faces = dice.throw(min(sheet.dice(trait), MOST_THROWN), chance.source)
        written = " + ".join(map(str, faces)) + (f" = {sum(faces)}" if len(faces) > 1 else "")
        words = {"trait": trait.label, "sum": written}
        return Done(
            sheet,
            news=_("%(trait)s practice: %(sum)s") % words,
            story=_("practised %(trait)s: %(sum)s") % words,
            thrown=tuple(ThrownDie(face) for face in faces),
        )


class Mend(Deed):
    gm_only = gettext_lazy("You and your GM must agree that it is mended. Ask your GM.")
    position = forms.IntegerField(label=gettext_lazy("Complication"))

    def do(self, answers: dict[str, Any]) -> Done:
        sheet = changes.mend_complication(self.hero.distant, answers["position"])
        trait = sheet.complications[answers["position"]].trait
        return Done(sheet, _("All mended!"), _("mended a Complication on %s") % trait.label)


DEEDS: dict[str, type[Deed]] = {"practice": Practice, "mend": Mend}
