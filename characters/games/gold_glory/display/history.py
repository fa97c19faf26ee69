"""The sentences that tell what was done on a sheet, and what a hero was given."""

from collections.abc import Iterator

from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from characters.games.gold_glory.display.pictures import pictured_things
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.rolls import Result
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.spells import Spell
from characters.rules.language import within_a_sentence
from characters.sheets.values import GiftNews, SheetFact
from characters.site.sentences import isolated_plainly, sentence

# Stored facts name these keys, so a key must never change.
_SENTENCES = {
    "use-item": _("%(hero)s used a %(lower_name)s"),
    "use-move": _("%(hero)s used %(name)s"),
    "heal-friend": _("%(hero)s used %(name)s to give a friend %(amount)d Endurance"),
    "harm": _("%(hero)s lost %(amount)d Endurance"),
    "taken-out": _("%(hero)s was taken out"),
    "heal": _("%(hero)s got %(amount)d Endurance back"),
    "new-day": _("%(hero)s woke up to a new day"),
    "train-attribute": _("%(hero)s spent %(amount)d Glory on %(name)s %(rank)d"),
    "train-skill": _("%(hero)s spent %(amount)d Glory on %(name)s %(rank)d"),
    "train-move": _("%(hero)s spent %(amount)d Glory on %(name)s"),
    "train-specialization": _("%(hero)s spent %(amount)d Glory on a specialization in %(name)s"),
    "take-back-attribute": _("%(hero)s took back buying %(name)s %(rank)d"),
    "take-back-skill": _("%(hero)s took back buying %(name)s %(rank)d"),
    "take-back-move": _("%(hero)s took back buying %(name)s"),
    "take-back-specialization": _("%(hero)s took back buying a specialization in %(name)s"),
    "take-back-bought": _("%(hero)s took back buying %(name)s"),
    "take-back-sold": _("%(hero)s took back selling %(name)s"),
    "buy": _("%(hero)s spent %(amount)d Gold on %(name)s"),
    "sell": _("%(hero)s sold %(name)s for %(amount)d Gold"),
    "equip": _("%(hero)s changed to %(name)s"),
    "unequip": _("%(hero)s put away %(name)s"),
    "take-up": _("%(hero)s took up a goal"),
    "complete": _("%(hero)s finished a goal"),
    "give-up": _("%(hero)s gave up a goal"),
    "feast": _("%(hero)s feasted"),
    "take-back-award": _("%(hero)s took back an award"),
}
_NAMES = {each.value: each.label for each in (*Attribute, *Skill, *Spell)} | {
    key: each.name for key, each in (MOVES | GEAR).items()
}


def tell(fact: SheetFact, hero: str) -> SafeString:
    name = _NAMES.get(fact.subject, "")
    return sentence(
        _template(fact),
        hero=hero,
        name=name,
        lower_name=within_a_sentence(name),
        amount=fact.amount,
        rank=fact.rank,
        move=_NAMES.get(fact.reroll_move, ""),
        result=Result[fact.result].label if fact.result else "",
    )


def _template(fact: SheetFact) -> str:
    if fact.action == "practice":
        return ngettext(
            "%(hero)s practised %(name)s: %(amount)d hit",
            "%(hero)s practised %(name)s: %(amount)d hits",
            fact.amount,
        )
    if fact.reroll_move:
        return ngettext(
            "%(hero)s cast a %(lower_name)s (%(move)s): %(result)s, %(amount)d hit",
            "%(hero)s cast a %(lower_name)s (%(move)s): %(result)s, %(amount)d hits",
            fact.amount,
        )
    if fact.action == "cast":
        return ngettext(
            "%(hero)s cast a %(lower_name)s: %(result)s, %(amount)d hit",
            "%(hero)s cast a %(lower_name)s: %(result)s, %(amount)d hits",
            fact.amount,
        )
    return str(_SENTENCES[fact.action])


def listed(awards: Awards | Line) -> str:
    gold = [gettext("%d Gold") % awards.gold] if awards.gold else []
    glory = [gettext("%d Glory") % awards.glory] if awards.glory else []
    things = [
        gettext("“%s”") % isolated_plainly(words) for words, _picture in pictured_things(awards)
    ]
    return str(get_text_list([*gold, *glory, *things], gettext("and")))


def gifts(sheet: Sheet) -> Iterator[GiftNews]:
    for number, line in reversed(sheet.holdings.standing.items()):
        if line.kind in (Kind.AWARD, Kind.GIFT) and not line.self_given:
            pictures = tuple(picture for _words, picture in pictured_things(line))
            yield GiftNews(number, gettext("You got %s!") % listed(line), pictures)
