"""Spending Glory and Gold, and taking it back."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.games.gold_glory.display.pages import prices_in
from characters.rules.gold_glory import corrections, shop, training
from characters.rules.gold_glory.gear import Item, Weapon, item_named
from characters.rules.gold_glory.ledger import why
from characters.rules.gold_glory.suggestions import is_suggested
from characters.rules.our_words import ours
from characters.rules.refusal import require
from characters.sheets.forms import SheetForm
from characters.sheets.values import Circumstances, SheetFact, SheetOutcome
from characters.site.forms import WordsField


def _require_open(circumstances: Circumstances) -> None:
    require(not circumstances.shops_shut, _("You are in a fight! Wait until the fight is over."))


class Train(SheetForm):
    offer = forms.CharField(label=gettext_lazy("What to learn"))
    # The price that the child saw. A GM may have changed it since, with no change to the sheet.
    price = forms.IntegerField(label=gettext_lazy("Price"), required=False)
    pick = WordsField(what=gettext_lazy("A specialization"), required=False)
    typed = WordsField(what=gettext_lazy("A specialization"), required=False)

    def outcome(self, offer: str, price: int | None, pick: str, typed: str) -> SheetOutcome:
        _require_open(self.circumstances)
        before, prices = self.hero.gold, prices_in(self.circumstances)
        sheet = training.buy(before, offer, prices, text=pick or typed)
        bought = next(each for each in training.offers(before, prices) if each.key == offer)
        changed = _("The price has changed. It is %d Glory now.") % bought.price
        require(price in (None, bought.price), changed)
        line = sheet.ledger[-1]
        words = {
            "what": ours(line.words, "specialization") or bought.label,
            "change": bought.change,
        }
        return SheetOutcome(
            sheet,
            news=_("You got %(what)s! %(change)s") % words,
            fact=SheetFact(f"train-{line.kind}", line.what, bought.price, line.rank),
            typed=(line.words,) if line.words and not is_suggested(line.words) else (),
        )


class TakeBack(SheetForm):
    line = forms.IntegerField(label=gettext_lazy("Ledger line"))

    def outcome(self, line: int) -> SheetOutcome:
        _require_open(self.circumstances)
        sheet = corrections.take_back(self.hero.gold, line, fighting=self.circumstances.fighting)
        taken, news = sheet.ledger[line], why(sheet.ledger, len(sheet.ledger) - 1)
        fact = SheetFact(f"take-back-{taken.kind}", taken.what, rank=taken.rank)
        return SheetOutcome(sheet, news, fact, taken_back_line=line)


class ShopForm(SheetForm):
    item = forms.CharField(label=gettext_lazy("Gear"))

    def clean_item(self) -> Item:
        return item_named(self.cleaned_data["item"])


class Buy(ShopForm):
    def outcome(self, item: Item) -> SheetOutcome:
        _require_open(self.circumstances)
        sheet = shop.buy(self.hero.gold, item.key, fighting=self.circumstances.fighting)
        words = {"item": item.name, "left": sheet.gold}
        news = _("%(item)s is yours! You have %(left)d Gold left.") % words
        return SheetOutcome(sheet, news, SheetFact("buy", item.key, item.price))


class Sell(ShopForm):
    def outcome(self, item: Item) -> SheetOutcome:
        _require_open(self.circumstances)
        sheet = shop.sell(self.hero.gold, item.key, fighting=self.circumstances.fighting)
        news = _("Sold for %d Gold.") % item.sells_for
        return SheetOutcome(sheet, news, SheetFact("sell", item.key, item.sells_for))


class Equip(ShopForm):
    def outcome(self, item: Item) -> SheetOutcome:
        sheet = shop.equip(self.hero.gold, item.key, fighting=self.circumstances.fighting)
        require(sheet != self.hero.gold, _("You are using that already."))
        # It shows on the figure, whatever the child had picked there.
        look = {"held" if isinstance(item, Weapon) else "armour_look": ""}
        news = _("%s is ready!") % item.name
        return SheetOutcome(sheet, news, SheetFact("equip", item.key), look=look)


class Unequip(ShopForm):
    def outcome(self, item: Item) -> SheetOutcome:
        sheet = shop.unequip(self.hero.gold, item.key, fighting=self.circumstances.fighting)
        require(sheet != self.hero.gold, _("You are not using that now."))
        news = _("%s is in your pack.") % item.name
        return SheetOutcome(sheet, news, SheetFact("unequip", item.key))
