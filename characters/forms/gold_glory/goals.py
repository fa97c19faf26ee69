"""A hero's own goals and Feasts, away from a table. All that they give is marked self-given."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.forms.base import WordsField
from characters.forms.deed import Deed
from characters.rules.gold_glory import corrections, goals
from characters.rules.gold_glory.awards import GOAL_SIZES, TITLE_LIMIT, Awards
from characters.rules.gold_glory.numbers import MOST_FEAST_GLORY
from characters.rules.gold_glory.suggestions import is_suggested
from characters.rules.refusal import require
from characters.setting import Done


class OwnGoalDeed(Deed):
    alone_only = gettext_lazy("At a table, your GM gives out goals and awards. Look at the board.")


class TakeUp(OwnGoalDeed):
    title = WordsField(label=gettext_lazy("Your goal"), what="A goal", limit=TITLE_LIMIT)
    size = forms.ChoiceField(
        label=gettext_lazy("How big is it?"), choices=[(size, size) for size in GOAL_SIZES]
    )
    thing = WordsField(what="A Thing", required=False)

    def do(self, answers: dict[str, Any]) -> Done:
        size, things = GOAL_SIZES[answers["size"]], (answers["thing"],) if answers["thing"] else ()
        awards = Awards(size.gold, size.glory, things)
        return Done(
            goals.take_up(self.hero.gold, answers["title"], awards),
            news=_("A new goal! Good luck."),
            story=_("took up a goal"),
            typed=tuple(text for text in (answers["title"], *things) if not is_suggested(text)),
        )


class Complete(OwnGoalDeed):
    goal = forms.IntegerField(label=gettext_lazy("Goal"))

    def do(self, answers: dict[str, Any]) -> Done:
        sheet = goals.complete(self.hero.gold, answers["goal"])
        news = _("You did it! You get %(gold)d Gold and %(glory)d Glory.") % vars(sheet.ledger[-1])
        return Done(sheet, news, _("finished a goal"))


class GiveUp(OwnGoalDeed):
    goal = forms.IntegerField(label=gettext_lazy("Goal"))

    def do(self, answers: dict[str, Any]) -> Done:
        sheet = goals.give_up(self.hero.gold, answers["goal"])
        return Done(sheet, _("That is fine. There are more goals to chase."), _("gave up a goal"))


class Feast(Deed):
    alone_only = gettext_lazy("At a table, your GM calls the Feast.")
    glory = forms.IntegerField(label=gettext_lazy("Glory"), min_value=1, max_value=MOST_FEAST_GLORY)

    def do(self, answers: dict[str, Any]) -> Done:
        sheet = goals.feast(self.hero.gold, answers["glory"], self_given=True)
        return Done(sheet, _("What a Feast! You get %d Glory.") % answers["glory"], _("feasted"))


class TakeBackAward(OwnGoalDeed):
    line = forms.IntegerField(label=gettext_lazy("Ledger line"))

    def do(self, answers: dict[str, Any]) -> Done:
        sheet = corrections.take_back_award(self.hero.gold, answers["line"])
        require(sheet.ledger[answers["line"]].self_given, _("A GM gave you that. It is yours."))
        return Done(sheet, _("Taken back. It is just as it was."), _("took back an award"))
