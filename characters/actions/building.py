"""Making a hero, and making one over."""

from django.db import transaction

from characters import chance, portraits
from characters.actions.keeping import hold, lock_device, locked, require_free
from characters.forms.games import BUILDERS
from characters.forms.looks import last_steps
from characters.forms.step import Draft, Step
from characters.models import Hero, Sheet, plain
from characters.rules import names
from characters.rules.refusal import Refused, require


def steps_of(game: str, draft: Draft) -> list[Step]:
    return [*BUILDERS[game].steps(draft), *last_steps(draft)]


def _fresh(game: str, extras: Draft) -> Hero:
    name, looks = names.spin(chance.source), plain(portraits.surprise(chance.source))
    return Hero(game=game, looks=looks, draft={"name": name, "looks": looks, **extras})


@transaction.atomic
def start(device: str, game: str, extras: Draft) -> Hero:
    """`extras` may bring a table's `world`, and the address to go to `then`."""
    lock_device(device)
    # Looking at the first question and going back must not leave empty heroes lying about.
    Hero.objects.filter(holdings__device=device, data__isnull=True, draft__touched=False).delete()
    hero = _fresh(game, extras | {"touched": False})
    hero.save()
    hold(hero, device)
    return hero


@transaction.atomic
def answer(hero: Hero, answers: Draft) -> Hero:
    hero = locked(hero)
    if hero.draft is not None:
        hero.draft |= answers | {"touched": True}
        hero.save(update_fields=["draft"])
    return hero


@transaction.atomic
def surprise(hero: Hero) -> Hero:
    hero = locked(hero)
    if hero.data is None:
        _finish(_surprised(hero))
    return hero


def ready_made(game: str, extras: Draft) -> Hero:
    """A finished hero that no device holds yet."""
    hero = _surprised(_fresh(game, extras))
    _finish(hero)
    return hero


def _surprised(hero: Hero) -> Hero:
    assert hero.draft
    hero.draft |= {"named": True} | BUILDERS[hero.game].surprise(hero.draft, chance.source)
    return hero


@transaction.atomic
def finish(hero: Hero) -> Hero:
    hero = locked(hero)
    require_free(hero)
    if hero.draft is not None:
        _finish(hero)
    return hero


def _finish(hero: Hero) -> None:
    assert hero.draft
    hero.sheet = built(hero, hero.draft)
    hero.name, hero.looks, hero.draft = hero.draft["name"], hero.draft["looks"], None
    hero.version += 1
    hero.save()


def built(hero: Hero, draft: Draft) -> Sheet:
    """The sheet that a draft makes. Whatever the hero has earned is carried over."""
    for step in steps_of(hero.game, draft):
        if not step.done:
            raise Refused(f"One question still needs an answer: {step.question}")
    return BUILDERS[hero.game].build(draft, hero.sheet if hero.data else None)


@transaction.atomic
def reopen(hero: Hero) -> Hero:
    hero = locked(hero)
    require(hero.data, "Finish this hero first.")
    if hero.draft is None:
        own = {"name": hero.name, "named": True, "looks": hero.looks, "editing": True}
        hero.draft = BUILDERS[hero.game].reopen(hero.sheet) | own
        hero.save(update_fields=["draft"])
    return hero


def drop_edits(hero: Hero) -> None:
    Hero.objects.filter(pk=hero.pk, data__isnull=False).update(draft=None)
