"""A hero of Gold & Glory, arranged for showing."""

from django.utils.translation import gettext_lazy as _

from characters.display.gold_glory import sheet
from characters.display.gold_glory.looks import HUES, badge, thrown
from characters.display.page import Page

__all__ = ["HUES", "PAGES", "badge", "thrown"]

PAGES = {
    "sheet": Page(_("Sheet"), "scroll-unfurled", "characters/gold_glory/sheet.html", sheet.context),
}
