"""A Distant Inheritance, as shared code sees it."""

from django.utils.translation import gettext_lazy as _

from characters.games.distant import display, files, forms, looks
from characters.games.distant.builder import draft, steps
from characters.models import Game
from characters.rules.distant import checks, suggestions
from characters.sheets.display import SheetPage
from characters.sheets.forms import Hold
from characters.site.games import HeroGame, register
from characters.site.picture_cards import Card

_LINE = _("Be a burglar, a dwarf or a wizard. Roll the dice and add them up.")
_SHEET = SheetPage(
    _("Sheet"), "scroll-unfurled", "characters/games/distant/sheet.html", display.context
)
_STARS = SheetPage(
    _("Stars"), "sparkles", "characters/games/distant/stars.html", display.stars_context
)

register(
    HeroGame(
        key=Game.DISTANT,
        card=Card(Game.DISTANT.label, "castle", _LINE, "green", thing="castle"),
        steps=steps.steps,
        preview=steps.preview,
        preview_template="characters/games/distant/builder/preview.html",
        build=draft.build,
        surprise=draft.surprise,
        reopen=draft.reopen,
        offer=draft.offer,
        draft_look=draft.look,
        sheet_look=looks.sheet_look,
        backpack=display.backpack,
        pages={"sheet": _SHEET, "stars": _STARS},
        sheet_forms={
            "practice": forms.Practice,
            "mend": forms.Mend,
            "hold": Hold,
            "buy-talent": forms.BuyTalent,
            "buy-die": forms.BuyDie,
            "take-back-star": forms.TakeBackStar,
        },
        badge=display.badge,
        tell=display.tell,
        gifts=display.gifts,
        check=checks.check,
        is_suggested=suggestions.is_suggested,
        typed_words=display.typed_words,
        file_names=files.NAMES,
        from_file=files.with_our_content,
    )
)
