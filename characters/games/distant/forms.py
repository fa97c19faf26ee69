from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.games.distant.display import written_sum
from characters.rules import dice
from characters.rules.distant import changes
from characters.rules.distant.traits import MOST_THROWN, Trait
from characters.sheets.forms import SheetForm
from characters.sheets.values import SheetFact, SheetOutcome, ThrownDie
from characters.site import chance


class Practice(SheetForm):
    changes_sheet = False
    trait = forms.TypedChoiceField(choices=[(each, each.label) for each in Trait], coerce=Trait)

    def outcome(self, trait: Trait) -> SheetOutcome:
        sheet = self.hero.distant
        # Dice beyond the fifth only lower the target, and a practice roll has no target.
        faces = dice.throw(min(sheet.dice(trait), MOST_THROWN), chance.source)
        news = _("%(trait)s practice: %(sum)s") % {"trait": trait.label, "sum": written_sum(faces)}
        fact = SheetFact("practice", trait.value, faces=faces)
        return SheetOutcome(sheet, news, fact, tuple(map(ThrownDie, faces)))


class Mend(SheetForm):
    gm_only = gettext_lazy("You and your GM must agree that it is mended. Ask your GM.")
    position = forms.IntegerField(label=gettext_lazy("Complication"))

    def outcome(self, position: int) -> SheetOutcome:
        sheet = changes.mend_complication(self.hero.distant, position)
        trait = sheet.complications[position].trait
        return SheetOutcome(sheet, _("All mended!"), SheetFact("mend", trait.value))
