"""Spending Glory and Gold, and taking it back."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.display.gold_glory.glory import prices_in
from characters.forms.base import WordsField
from characters.forms.deed import Deed
from characters.rules.gold_glory import corrections, shop, training
from characters.rules.gold_glory.gear import GEAR, item_named
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.suggestions import is_suggested
from characters.rules.refusal import require
from characters.setting import Done


def _named(line: Line) -> str:
    """What a line paid for, with none of the child's own words."""
    if line.kind is Kind.SPECIALIZATION:
        return _("a specialization in %s") % line.what.title()
    if line.rank:
        return f"{line.what.title()} {line.rank}"
    return (MOVES.get(line.what) or GEAR[line.what]).name


class Train(Deed):
    offer = forms.CharField(label=gettext_lazy("What to learn"))
    # The price that the child saw. A GM may have changed it since, with no change to the sheet.
    price = forms.IntegerField(label=gettext_lazy("Price"), required=False)
    pick = WordsField(what="A specialization", required=False)
    typed = WordsField(what="A specialization", required=False)

    def do(self, answers: dict[str, Any]) -> Done:
        before, prices = self.hero.gold, prices_in(self.setting)
        text = answers["pick"] or answers["typed"]
        sheet = training.buy(before, answers["offer"], prices, text=text)
        offer = next(o for o in training.offers(before, prices) if o.key == answers["offer"])
        changed = _("The price has changed. It is %d Glory now.") % offer.price
        require(answers["price"] in (None, offer.price), changed)
        line = sheet.ledger[-1]
        words = {"price": offer.price, "what": _named(line)}
        return Done(
            sheet,
            news=f"{_('You got %s!') % (line.words or offer.label)} {offer.change}",
            story=_("spent %(price)d Glory on %(what)s") % words,
            typed=(line.words,) if line.words and not is_suggested(line.words) else (),
        )


class TakeBack(Deed):
    line = forms.IntegerField(label=gettext_lazy("Ledger line"))

    def do(self, answers: dict[str, Any]) -> Done:
        number = answers["line"]
        sheet = corrections.take_back(self.hero.gold, number, fighting=self.setting.fighting)
        line = sheet.ledger[number]
        story = _("took back selling %s") if line.kind is Kind.SOLD else _("took back buying %s")
        return Done(sheet, _("Taken back. It is just as it was."), story % _named(line))


class GearDeed(Deed):
    item = forms.CharField(label=gettext_lazy("Gear"))


class Buy(GearDeed):
    def do(self, answers: dict[str, Any]) -> Done:
        item = item_named(answers["item"])
        sheet = shop.buy(self.hero.gold, item.key, fighting=self.setting.fighting)
        words = {"item": item.name, "price": item.price, "left": sheet.gold}
        return Done(
            sheet,
            _("%(item)s is yours! You have %(left)d Gold left.") % words,
            _("spent %(price)d Gold on %(item)s") % words,
        )


class Sell(GearDeed):
    def do(self, answers: dict[str, Any]) -> Done:
        item = item_named(answers["item"])
        sheet = shop.sell(self.hero.gold, item.key, fighting=self.setting.fighting)
        words = {"item": item.name, "price": item.sells_for}
        news, story = _("Sold for %(price)d Gold."), _("sold %(item)s for %(price)d Gold")
        return Done(sheet, news % words, story % words)


class Equip(GearDeed):
    def do(self, answers: dict[str, Any]) -> Done:
        item = item_named(answers["item"])
        sheet = shop.equip(self.hero.gold, item.key, fighting=self.setting.fighting)
        require(sheet != self.hero.gold, _("You are using that already."))
        return Done(sheet, _("%s is ready!") % item.name, _("changed to %s") % item.name)


class Unequip(GearDeed):
    def do(self, answers: dict[str, Any]) -> Done:
        item = item_named(answers["item"])
        sheet = shop.unequip(self.hero.gold, item.key, fighting=self.setting.fighting)
        require(sheet != self.hero.gold, _("You are not using that now."))
        return Done(sheet, _("%s is in your pack.") % item.name, _("put away %s") % item.name)
