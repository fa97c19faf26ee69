"""A hero of Gold & Glory, arranged for showing."""

from django.utils.translation import gettext_lazy as _

from characters.display.gold_glory import glory, goals, ledger, sheet, shop
from characters.display.gold_glory.looks import HUES, badge, thrown
from characters.display.page import Page

__all__ = ["HUES", "PAGES", "badge", "thrown"]

PAGES = {
    slug: Page(title, icon, f"characters/gold_glory/{slug}.html", context)
    for slug, title, icon, context in (
        ("sheet", _("Sheet"), "scroll-unfurled", sheet.context),
        ("goals", _("Goals"), "flag-objective", goals.context),
        ("glory", _("Spend Glory"), "laurels-trophy", glory.context),
        ("shop", _("Shop"), "shop", shop.context),
        ("ledger", _("Ledger"), "book-pile", ledger.context),
    )
}
