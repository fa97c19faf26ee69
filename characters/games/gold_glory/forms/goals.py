"""A hero's own goals and Feasts, away from a table. All that they give is marked self-given."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.games.gold_glory.display.pages import balance_in
from characters.rules.gold_glory import corrections, goals
from characters.rules.gold_glory.awards import GOAL_SIZES, TITLE_LIMIT, goal_sizes
from characters.rules.gold_glory.numbers import MOST_FEAST_GLORY
from characters.rules.gold_glory.suggestions import is_suggested
from characters.rules.refusal import require
from characters.sheets.forms import SheetForm
from characters.sheets.values import SheetFact, SheetOutcome
from characters.site.forms import WordsField


class OwnGoalForm(SheetForm):
    alone_only = gettext_lazy("At a table, your GM gives out goals and awards. Look at the board.")


class TakeUp(OwnGoalForm):
    title = WordsField(
        label=gettext_lazy("Your goal"), what=gettext_lazy("A goal"), limit=TITLE_LIMIT
    )
    size = forms.ChoiceField(
        label=gettext_lazy("How big is it?"), choices=[(size, size) for size in GOAL_SIZES]
    )
    thing = WordsField(what=gettext_lazy("A Thing"), kind="thing", required=False)

    def outcome(self, title: str, size: str, thing: str) -> SheetOutcome:
        usual = goal_sizes(balance_in(self.circumstances))[size]
        awards = replace(usual, things=(thing,) if thing else ())
        sheet = goals.take_up(self.hero.gold, title, awards)
        typed = tuple(text for text in (title, *awards.things) if not is_suggested(text))
        news, card = _("A new goal! Good luck."), f"own-goal-{len(sheet.goals) - 1}"
        return SheetOutcome(sheet, news, SheetFact("take-up"), typed=typed, shows=card)


class Complete(OwnGoalForm):
    goal = forms.IntegerField(label=gettext_lazy("Goal"))

    def outcome(self, goal: int) -> SheetOutcome:
        sheet = goals.complete(self.hero.gold, goal)
        news = _("You did it! You get %(gold)d Gold and %(glory)d Glory.") % vars(sheet.ledger[-1])
        return SheetOutcome(sheet, news, SheetFact("complete"), shows="cheers")


class GiveUp(OwnGoalForm):
    goal = forms.IntegerField(label=gettext_lazy("Goal"))

    def outcome(self, goal: int) -> SheetOutcome:
        sheet = goals.give_up(self.hero.gold, goal)
        news = _("That is fine. There are more goals to chase.")
        return SheetOutcome(sheet, news, SheetFact("give-up"))


class Feast(SheetForm):
    alone_only = gettext_lazy("At a table, your GM calls the Feast.")
    glory = forms.IntegerField(label=gettext_lazy("Glory"), min_value=1, max_value=MOST_FEAST_GLORY)

    def outcome(self, glory: int) -> SheetOutcome:
        sheet = goals.feast(self.hero.gold, glory, self_given=True)
        news = _("What a Feast! You get %d Glory.") % glory
        return SheetOutcome(sheet, news, SheetFact("feast"))


class TakeBackAward(OwnGoalForm):
    line = forms.IntegerField(label=gettext_lazy("Ledger line"))

    def outcome(self, line: int) -> SheetOutcome:
        sheet = corrections.take_back_award(self.hero.gold, line)
        require(sheet.ledger[line].self_given, _("A GM gave you that. It is yours."))
        news = _("Taken back. It is just as it was.")
        return SheetOutcome(sheet, news, SheetFact("take-back-award"))
