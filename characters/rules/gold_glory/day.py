"""What a day does to a hero: harm, healing, Mana, potions and daily moves."""

from characters.rules.gold_glory.gear import Consumable, consumable_named
from characters.rules.gold_glory.hero import Condition, Hero, with_condition, with_line
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.moves import move_named
from characters.rules.language import _
from characters.rules.refusal import require


def harm(hero: Hero, amount: int) -> Hero:
    """At 0 the hero still stands, and the next hit takes them out."""
    if amount > 0 and hero.endurance == 0:
        return with_condition(hero, taken_out=True)
    return wear_down(hero, amount)


def wear_down(hero: Hero, amount: int) -> Hero:
    """A loss that stops at 0 and takes nobody out."""
    require(amount >= 0, _("Harm cannot be less than 0."))
    return _at(hero, max(0, hero.endurance - amount))


def heal(hero: Hero, amount: int) -> Hero:
    """Any healing brings back a hero who was taken out."""
    require(amount >= 0, _("Healing cannot be less than 0."))
    healed = _at(hero, min(hero.max_endurance, hero.endurance + amount))
    return with_condition(healed, taken_out=False) if amount else hero


def come_round(hero: Hero) -> Hero:
    """When a fight ends, a hero who was taken out stands up with Endurance 0."""
    return with_condition(_at(hero, hero.endurance), taken_out=False)


def tend(patient: Hero, hits: int) -> Hero:
    require_tendable(patient)
    return with_condition(heal(patient, hits), tended=True)


def new_day(hero: Hero) -> Hero:
    rested = Condition(weapon=hero.condition.weapon, armour=hero.condition.armour)
    return with_condition(hero, **vars(rested))


def spend_mana(hero: Hero, mana: int) -> Hero:
    require(mana > 0, _("Spend at least 1 Mana."))
    require(hero.max_mana, _("You need a rank in Magic to have Mana."))
    require(
        hero.mana >= mana,
        _(
            "That needs %(mana)s Mana, and you have %(left)s.",
            mana=mana,
            left=hero.mana,
        ),
    )
    return with_condition(hero, mana_spent=hero.condition.mana_spent + mana)


def spend_item(hero: Hero, key: str) -> Hero:
    """Takes a consumable off the sheet, with no effect of its own."""
    return with_line(hero, Line(Kind.USED, what=key))


def use_item(hero: Hero, key: str) -> Hero:
    """The hero uses a consumable on themselves."""
    require_standing(hero)
    return benefit(spend_item(hero, key), consumable_named(key))


def benefit(hero: Hero, item: Consumable) -> Hero:
    """Applies a consumable's effect, and refuses a potion that would restore nothing."""
    if item.endurance:
        require_hurt(hero)
    if item.mana:
        require(hero.mana < hero.max_mana, _("There is no Mana to get back. Save it for later!"))
    spent = max(0, hero.condition.mana_spent - item.mana)
    return with_condition(heal(hero, item.heals), mana_spent=spent)


def spend_move(hero: Hero, key: str) -> Hero:
    """Marks a once-a-day move as used, with no effect of its own."""
    move = move_named(key)
    require(move in hero.moves, _("You have not learned %(move)s.", move=move.name))
    require(move.daily, _("%(move)s is always ready. You do not use it up.", move=move.name))
    require(move in hero.moves_ready, _("You have used %(move)s today.", move=move.name))
    return with_condition(hero, moves_used=(*hero.condition.moves_used, key))


def use_move(hero: Hero, key: str) -> Hero:
    """The hero uses a move that restores Endurance on themselves."""
    require_standing(hero)
    spent, move = spend_move(hero, key), move_named(key)
    require(
        move.restores,
        _("Use %(move)s just after you roll %(skill)s.", move=move.name, skill=move.skill.label),
    )
    require_hurt(hero)
    return heal(spent, move.restores)


def require_standing(hero: Hero) -> None:
    require(not hero.taken_out, _("A hero who is taken out needs healing first."))


def require_hurt(hero: Hero) -> None:
    require(hero.endurance < hero.max_endurance, _("Endurance is full. Save it for later!"))


def require_tendable(patient: Hero) -> None:
    require(not patient.condition.tended, _("That friend was tended today already."))


def _at(hero: Hero, endurance: int) -> Hero:
    return with_condition(hero, endurance_lost=hero.untired_endurance - endurance)
