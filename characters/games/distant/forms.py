from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.games.distant.display import written_sum
from characters.rules import dice
from characters.rules.distant import changes
from characters.rules.distant.suggestions import is_suggested
from characters.rules.distant.traits import MOST_THROWN, Trait
from characters.rules.our_words import ours
from characters.rules.refusal import require
from characters.sheets.forms import SheetForm
from characters.sheets.values import SheetFact, SheetOutcome, ThrownDie
from characters.site import chance
from characters.site.forms import WordsField
from characters.site.sentences import isolated_plainly


class TraitForm(SheetForm):
    trait = forms.TypedChoiceField(
        label=gettext_lazy("Trait"), choices=[(each, each.label) for each in Trait], coerce=Trait
    )


class Practice(TraitForm):
    changes_sheet = False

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


class BuyTalent(TraitForm):
    pick = WordsField(what=gettext_lazy("A Talent"), required=False)
    typed = WordsField(what=gettext_lazy("A Talent"), required=False)

    def outcome(self, trait: Trait, pick: str, typed: str) -> SheetOutcome:
        name = pick or typed
        require(name, _("Tap one, or type your own."))
        return SheetOutcome(
            changes.buy_talent(self.hero.distant, trait, name),
            _("You learned a Talent: %s") % isolated_plainly(ours(name, "talent")),
            SheetFact("star-talent", trait.value),
            typed=() if is_suggested(name) else (name,),
            shows="grown",
        )


class BuyDie(TraitForm):
    def outcome(self, trait: Trait) -> SheetOutcome:
        sheet = changes.buy_die(self.hero.distant, trait)
        now = {"trait": trait.label, "dice": sheet.dice(trait)}
        news = _("%(trait)s has %(dice)d dice now!") % now
        return SheetOutcome(sheet, news, SheetFact("star-die", trait.value), shows="grown")


class TakeBackStar(SheetForm):
    alone_only = gettext_lazy("At a table, ask your GM to undo it.")

    def outcome(self) -> SheetOutcome:
        sheet = changes.take_back_bought(self.hero.distant)
        return SheetOutcome(sheet, _("You have your star back."), SheetFact("take-back-star"))
