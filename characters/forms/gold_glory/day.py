"""What a hero does in a day: rolls, spells, potions, moves, harm and sleep."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from characters import chance
from characters.display.gold_glory import thrown
from characters.forms.deed import Deed
from characters.forms.gold_glory.fields import one_of
from characters.rules import dice
from characters.rules.gold_glory import day, pools, spells
from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.moves import Move, move_named
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import require
from characters.setting import Done, Setting

MOST_AT_ONCE = 99


def _require_peace(setting: Setting) -> None:
    require(not setting.fighting, _("You are in a fight! Go to the table, and do it on your turn."))


def _hits(roll: Roll) -> str:
    return ngettext("%d hit", "%d hits", roll.hits) % roll.hits


def _endurance(sheet: Sheet) -> str:
    return _("Endurance is %(now)d of %(top)d.") % {
        "now": sheet.endurance,
        "top": sheet.max_endurance,
    }


class Practice(Deed):
    changes_sheet = False
    skill = one_of(Skill, label=gettext_lazy("Skill"))

    def do(self, answers: dict[str, Any]) -> Done:
        sheet, skill = self.hero.gold, answers["skill"]
        pool = pools.gather(sheet, pools.Task(skill.usual_attribute, skill, need=1))
        require(pool.size, _("Your %s is 0, so you have no dice.") % skill.usual_attribute.label)
        roll = pool.throw(chance.source)
        words = {"skill": skill.label, "hits": _hits(roll)}
        news, story = _("%(skill)s practice: %(hits)s"), _("practised %(skill)s: %(hits)s")
        return Done(sheet, news % words, story % words, thrown(roll))


class Cast(Deed):
    alone_only = gettext_lazy("Go to the table, and roll for your spell there.")
    spell = one_of(spells.Spell, label=gettext_lazy("Spell"))
    bonus = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    again = forms.BooleanField(required=False)

    def do(self, answers: dict[str, Any]) -> Done:
        spell = answers["spell"]
        roll = self._pool(spell, answers["bonus"] or []).throw(chance.source)
        sheet, words = spells.cast(self.hero.gold, spell), {"spell": spell.label.lower()}
        news, story = "", _("cast a %(spell)s") % words
        move = pools.reroll_move(sheet, Skill.MAGIC, roll)
        if move and answers["again"] and not roll.result.succeeded:
            fresh = dice.throw(roll.misses, chance.source)
            sheet, roll = pools.reroll(sheet, Skill.MAGIC, roll, fresh)
            news, story = f"{move.name}! ", f"{story} ({move.name})"
        result = f"{roll.result}, {_hits(roll)}"
        ending = _("Say what your spell does!") if roll.result.succeeded else _("It fizzles.")
        return Done(sheet, f"{news}{result}. {ending}", f"{story}: {result}", thrown(roll))

    def _pool(self, spell: spells.Spell, picked: list[str]) -> pools.Pool:
        sheet = self.hero.gold
        task = spells.spell_task(sheet, spell)
        pool = pools.gather(sheet, task, [*pools.sure_keys(sheet, task), *picked])
        require(not pool.warning, _("You have too few dice for that spell. Your Mana is safe."))
        return pool


class UseItem(Deed):
    item = forms.CharField(label=gettext_lazy("Gear"))

    def do(self, answers: dict[str, Any]) -> Done:
        _require_peace(self.setting)
        item = consumable_named(answers["item"])
        sheet = day.use_item(self.hero.gold, item.key)
        if item.mana:
            news = _("Glug! You have %d Mana.") % sheet.mana
        elif sheet.endurance != self.hero.gold.endurance:
            news = f"{_('That feels better!')} {_endurance(sheet)}"
        else:
            news = _("Whoosh! Say what happens.")
        return Done(sheet, news, _("used a %s") % item.name.lower())


class UseMove(Deed):
    move = forms.CharField(label=gettext_lazy("Move"))
    friend = forms.BooleanField(required=False)

    def do(self, answers: dict[str, Any]) -> Done:
        _require_peace(self.setting)
        move = move_named(answers["move"])
        if answers["friend"]:
            return self._for_a_friend(move)
        story = _("used %s") % move.name
        if move.restores or self.setting.at_table:
            sheet = day.use_move(self.hero.gold, move.key)
            return Done(sheet, f"{_('That feels better!')} {_endurance(sheet)}", story)
        # Away from a table the dice are the child's own, so the sheet only ticks the move off.
        return Done(day.spend_move(self.hero.gold, move.key), _("Roll your misses again!"), story)

    def _for_a_friend(self, move: Move) -> Done:
        require(not self.setting.at_table, _("Go to the table, and pick your friend there."))
        require(move.for_friends, _("%s is just for you.") % move.name)
        day.require_standing(self.hero.gold)
        words = {"move": move.name, "amount": move.restores}
        return Done(
            day.spend_move(self.hero.gold, move.key),
            _("Your friend gets %(amount)d Endurance back.") % words,
            _("used %(move)s to give a friend %(amount)d Endurance") % words,
        )


class Harm(Deed):
    amount = forms.IntegerField(label=gettext_lazy("Harm"), min_value=1, max_value=MOST_AT_ONCE)

    def do(self, answers: dict[str, Any]) -> Done:
        require(not self.hero.gold.taken_out, _("You are taken out. Nothing more can hurt you."))
        sheet = day.harm(self.hero.gold, answers["amount"])
        if sheet.taken_out:
            return Done(sheet, _("You are taken out! Healing brings you back."), _("was taken out"))
        lost = self.hero.gold.endurance - sheet.endurance
        return Done(sheet, f"{_('Ouch!')} {_endurance(sheet)}", _("lost %d Endurance") % lost)


class Heal(Deed):
    gm_only = gettext_lazy("Use a potion or a move to heal. Or ask your GM.")
    amount = forms.IntegerField(label=gettext_lazy("Healing"), min_value=1, max_value=MOST_AT_ONCE)

    def do(self, answers: dict[str, Any]) -> Done:
        before = self.hero.gold
        sheet = day.heal(before, answers["amount"])
        require(sheet != before, _("Endurance is full."))
        story = _("got %d Endurance back") % (sheet.endurance - before.endurance)
        return Done(sheet, _endurance(sheet), story)


class NewDay(Deed):
    gm_only = gettext_lazy("Your GM says when a new day starts.")

    def do(self, answers: dict[str, Any]) -> Done:
        require(not self.setting.fighting, _("End the fight first. Then start a new day."))
        news = _("Good morning! You are fresh and ready.")
        return Done(day.new_day(self.hero.gold), news, _("woke up to a new day"))
