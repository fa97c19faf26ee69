"""Gold & Glory, as shared code sees it."""

from django.utils.translation import gettext_lazy as _

from characters.files.names import spellings
from characters.games.gold_glory.builder import draft, steps
from characters.games.gold_glory.display import history, hues, looks, pages
from characters.games.gold_glory.forms import day, goals, spending
from characters.models import Game
from characters.rules.gold_glory import check, suggestions
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import GoalState
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import require
from characters.sheets.forms import Hold
from characters.site.games import HeroGame, register
from characters.site.picture_cards import Card

_LINE = _("Hunt for treasure and grow strong. Roll the dice and count the hits.")


def _check_file_parts(sheet: dict[str, object]) -> None:
    """The rules would start an empty ledger afresh, and hide that its lines were lost."""
    require(sheet.get("ledger") != [], str(_("The ledger in this file is empty.")))


register(
    HeroGame(
        key=Game.GOLD,
        card=Card(Game.GOLD.label, "two-coins", _LINE, "gold", thing="chest"),
        steps=steps.steps,
        preview=steps.preview,
        preview_template="characters/games/gold_glory/builder/preview.html",
        build=draft.build,
        surprise=draft.surprise,
        reopen=draft.reopen,
        offer=draft.offer,
        draft_look=draft.look,
        sheet_look=looks.sheet_look,
        backpack=pages.backpack,
        pages=pages.PAGES,
        sheet_forms={
            "practice": day.Practice,
            "cast": day.Cast,
            "use-item": day.UseItem,
            "use-move": day.UseMove,
            "harm": day.Harm,
            "heal": day.Heal,
            "new-day": day.NewDay,
            "train": spending.Train,
            "take-back": spending.TakeBack,
            "buy": spending.Buy,
            "sell": spending.Sell,
            "equip": spending.Equip,
            "unequip": spending.Unequip,
            "hold": Hold,
            "take-up": goals.TakeUp,
            "complete": goals.Complete,
            "give-up": goals.GiveUp,
            "feast": goals.Feast,
            "take-back-award": goals.TakeBackAward,
        },
        badge=hues.badge,
        tell=history.tell,
        gifts=history.gifts,
        check=check.check,
        is_suggested=suggestions.is_suggested,
        typed_words=lambda hero: list(suggestions.typed_words(hero.gold)),
        file_names={
            **dict.fromkeys(["moves", "moves_used"], spellings(MOVES)),
            **dict.fromkeys(["weapon", "armour"], spellings(GEAR)),
            "skill": spellings(Skill),
            "state": spellings(GoalState),
            "kind": spellings(Kind),
            "what": spellings(["", *Attribute, *Skill, *MOVES, *GEAR]),
        },
        brief_in_files=(Line,),
        check_file_parts=_check_file_parts,
    )
)
