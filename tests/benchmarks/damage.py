"""Audits the drill's tables after each kind of damage, which is then rolled back."""

from django.db import transaction

from benchmarks.inside import audit, job
from characters.models import Hero
from contests.models import Event, Roll


def lose_a_roll():
    Roll.objects.earliest("pk").delete()


def change_a_face():
    roll = Roll.objects.earliest("pk")
    roll.faces[0] = roll.faces[0] % 6 + 1
    roll.save()


def double_a_roll():
    roll = Roll.objects.earliest("pk")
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


DAMAGE = (lose_a_roll, change_a_face, double_a_roll, lose_an_event, lose_a_trade, change_a_price)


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
