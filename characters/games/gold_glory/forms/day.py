"""What a hero does in a day: rolls, spells, potions, moves, harm and sleep."""

from enum import StrEnum
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from characters.games.gold_glory.display.hues import thrown
from characters.rules import dice
from characters.rules.gold_glory import day, pools, spells
from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.moves import Move, move_named
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import require
from characters.sheets.forms import SheetForm
from characters.sheets.values import Circumstances, SheetFact, SheetOutcome
from characters.site import chance

MOST_AT_ONCE = 99


def _one_of(kind: type[StrEnum], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=[(each, each) for each in kind], coerce=kind, **options)


def _endurance(sheet: Sheet) -> dict[str, int]:
    return {"now": sheet.endurance, "top": sheet.max_endurance}


def _feels_better(sheet: Sheet) -> str:
    return _("That feels better! Endurance is %(now)d of %(top)d.") % _endurance(sheet)


def _spell_news(roll: Roll) -> str:
    if roll.result.succeeded:
        news = ngettext(
            "%(result)s, %(hits)d hit. Say what your spell does!",
            "%(result)s, %(hits)d hits. Say what your spell does!",
            roll.hits,
        )
    else:
        news = ngettext(
            "%(result)s, %(hits)d hit. It fizzles.",
            "%(result)s, %(hits)d hits. It fizzles.",
            roll.hits,
        )
    return news % {"result": roll.result.label, "hits": roll.hits}


def _require_peace(circumstances: Circumstances) -> None:
    require(
        not circumstances.fighting,
        _("You are in a fight! Go to the table, and do it on your turn."),
    )


class Practice(SheetForm):
    changes_sheet = False
    skill = _one_of(Skill, label=gettext_lazy("Skill"))

    def outcome(self, skill: Skill) -> SheetOutcome:
        sheet = self.hero.gold
        pool = pools.gather(sheet, pools.Task(skill.usual_attribute, skill, need=1))
        require(pool.size, _("Your %s is 0, so you have no dice.") % skill.usual_attribute.label)
        roll = pool.throw(chance.source)
        news = ngettext(
            "%(skill)s practice: %(hits)d hit", "%(skill)s practice: %(hits)d hits", roll.hits
        ) % {"skill": skill.label, "hits": roll.hits}
        fact = SheetFact("practice", skill.value, roll.hits)
        return SheetOutcome(sheet, news, fact, thrown(roll))


class Cast(SheetForm):
    alone_only = gettext_lazy("Go to the table, and roll for your spell there.")
    spell = _one_of(spells.Spell, label=gettext_lazy("Spell"))
    bonus = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    again = forms.BooleanField(required=False)

    def outcome(self, spell: spells.Spell, bonus: list[str] | None, again: bool) -> SheetOutcome:
        roll = self._pool(spell, bonus or []).throw(chance.source)
        sheet = spells.cast(self.hero.gold, spell)
        news, used = _spell_news(roll), ""
        move = pools.reroll_move(sheet, Skill.MAGIC, roll)
        if move and again and not roll.result.succeeded:
            fresh = dice.throw(roll.misses, chance.source)
            sheet, roll = pools.reroll(sheet, Skill.MAGIC, roll, fresh)
            news = _("%(move)s! %(news)s") % {"move": move.name, "news": _spell_news(roll)}
            used = move.key
        fact = SheetFact("cast", spell.value, roll.hits, result=roll.result.name, reroll_move=used)
        return SheetOutcome(sheet, news, fact, thrown(roll))

    def _pool(self, spell: spells.Spell, picked: list[str]) -> pools.Pool:
        sheet = self.hero.gold
        task = spells.spell_task(sheet, spell)
        pool = pools.gather(sheet, task, [*pools.sure_keys(sheet, task), *picked])
        require(not pool.warning, _("You have too few dice for that spell. Your Mana is safe."))
        return pool


class UseItem(SheetForm):
    item = forms.CharField(label=gettext_lazy("Gear"))

    def outcome(self, item: str) -> SheetOutcome:
        _require_peace(self.circumstances)
        gives_mana = consumable_named(item).mana
        sheet = day.use_item(self.hero.gold, item)
        if gives_mana:
            news = _("Glug! You have %d Mana.") % sheet.mana
        elif sheet.endurance != self.hero.gold.endurance:
            news = _feels_better(sheet)
        else:
            news = _("Whoosh! Say what happens.")
        return SheetOutcome(sheet, news, SheetFact("use-item", item))


class UseMove(SheetForm):
    move = forms.CharField(label=gettext_lazy("Move"))
    friend = forms.BooleanField(required=False)

    def outcome(self, move: str, friend: bool) -> SheetOutcome:
        _require_peace(self.circumstances)
        if friend:
            return self._for_a_friend(move_named(move))
        fact = SheetFact("use-move", move)
        if move_named(move).restores or self.circumstances.at_table:
            sheet = day.use_move(self.hero.gold, move)
            return SheetOutcome(sheet, _feels_better(sheet), fact)
        # Away from a table the dice are the child's own, so the sheet only ticks the move off.
        sheet = day.spend_move(self.hero.gold, move)
        return SheetOutcome(sheet, _("Roll your misses again!"), fact)

    def _for_a_friend(self, move: Move) -> SheetOutcome:
        require(not self.circumstances.at_table, _("Go to the table, and pick your friend there."))
        require(move.for_friends, _("%s is just for you.") % move.name)
        day.require_standing(self.hero.gold)
        return SheetOutcome(
            day.spend_move(self.hero.gold, move.key),
            _("Your friend gets %d Endurance back.") % move.restores,
            SheetFact("heal-friend", move.key, move.restores),
        )


class Harm(SheetForm):
    amount = forms.IntegerField(label=gettext_lazy("Harm"), min_value=1, max_value=MOST_AT_ONCE)

    def outcome(self, amount: int) -> SheetOutcome:
        require(not self.hero.gold.taken_out, _("You are taken out. Nothing more can hurt you."))
        sheet = day.harm(self.hero.gold, amount)
        if sheet.taken_out:
            news = _("You are taken out! Healing brings you back.")
            return SheetOutcome(sheet, news, SheetFact("taken-out"))
        lost = self.hero.gold.endurance - sheet.endurance
        news = _("Ouch! Endurance is %(now)d of %(top)d.") % _endurance(sheet)
        return SheetOutcome(sheet, news, SheetFact("harm", amount=lost))


class Heal(SheetForm):
    gm_only = gettext_lazy("Use a potion or a move to heal. Or ask your GM.")
    amount = forms.IntegerField(label=gettext_lazy("Healing"), min_value=1, max_value=MOST_AT_ONCE)

    def outcome(self, amount: int) -> SheetOutcome:
        before = self.hero.gold
        sheet = day.heal(before, amount)
        require(sheet != before, _("Endurance is full."))
        fact = SheetFact("heal", amount=sheet.endurance - before.endurance)
        return SheetOutcome(sheet, _("Endurance is %(now)d of %(top)d.") % _endurance(sheet), fact)


class NewDay(SheetForm):
    gm_only = gettext_lazy("Your GM says when a new day starts.")

    def outcome(self) -> SheetOutcome:
        require(not self.circumstances.fighting, _("End the fight first. Then start a new day."))
        news = _("Good morning! You are fresh and ready.")
        return SheetOutcome(day.new_day(self.hero.gold), news, SheetFact("new-day"))
