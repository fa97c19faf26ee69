"""Audits the drill's tables after each kind of damage, which is then rolled back."""

from django.db import transaction

from benchmarks.inside import audit, job
from characters.models import Hero
from contests.models import Event, Goal, Roll, StandIn, Teller


def first_roll():
    """That of the first table, which is in free play."""
    return Roll.objects.earliest("table", "pk")


def lose_a_roll():
    first_roll().delete()


def change_a_face():
    roll = first_roll()
    roll.faces[0] = roll.faces[0] % 6 + 1
    roll.save()


def double_a_roll():
    roll = first_roll()
    roll.pk = None
    roll.save()


def lose_an_event():
    Event.objects.filter(number=2).delete()


def shopper():
    return Hero.objects.get(pk=Event.objects.filter(kind="deed").earliest("pk").seat.owner_id)


def lose_a_trade():
    hero = shopper()
    hero.data["ledger"].pop()
    hero.save()


def change_a_price():
    hero = shopper()
    hero.data["ledger"][-1]["gold"] += 1
    hero.save()


def told(kind, teller):
    pages = Event.objects.filter(kind=kind, table__teller=teller).order_by("pk")
    return next(each for each in pages if each.line and each.line.get("words"))


def again(event):
    event.pk, event.number = None, event.table.number + 1
    event.save()


def lose_a_scene():
    told("page", Teller.GM).delete()


def double_an_outcome():
    again(told("outcome", Teller.GM))


def double_a_scene_with_no_gm():
    again(told("page", Teller.NARRATOR))


def lose_an_outcome_with_no_gm():
    told("outcome", Teller.NARRATOR).delete()


def double_a_payment():
    hero = Goal.objects.filter(table__teller=Teller.GM).earliest("pk").table.seats.first().hero
    hero.data["ledger"].append(hero.data["ledger"][-1])
    hero.save()


def lose_a_star_with_no_gm():
    hero = StandIn.objects.filter(hero__game="distant").earliest("pk").hero
    hero.data["grants"].pop()
    hero.save()


DAMAGE = (
    lose_a_roll,
    change_a_face,
    double_a_roll,
    lose_an_event,
    lose_a_trade,
    change_a_price,
    lose_a_scene,
    double_an_outcome,
    double_a_scene_with_no_gm,
    lose_an_outcome_with_no_gm,
    double_a_payment,
    lose_a_star_with_no_gm,
)


def audits(order: list[str]):
    stored = {}
    for damage in DAMAGE:
        with transaction.atomic():
            damage()
            stored[damage.__name__] = audit.audit(order)
            transaction.set_rollback(True)
    return stored


if __name__ == "__main__":
    job.run(audits)
