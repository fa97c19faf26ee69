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


def is_open(hero: Hero) -> bool:
    """Whether the builder is under way. A closed draft has no answers, only an invite's world."""
    return "looks" in (hero.draft or {})


def _closed(draft: Draft) -> Draft | None:
    return (
        {"invited": True, "world": draft["world"]} if {"invited", "world"} <= set(draft) else None
    )


def _fresh(game: str, extras: Draft) -> Hero:
    name, looks = names.spin(chance.source), plain(portraits.surprise(chance.source))
    return Hero(game=game, looks=looks, draft={"name": name, "looks": looks, **extras})


@transaction.atomic
def start(device: str, game: str, extras: Draft) -> Hero:
    """`extras` may say that the hero is `invited`, to which `world`, and where to go `then`."""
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
    if hero.draft and is_open(hero):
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
    if is_open(hero):
        _finish(hero)
    return hero


def _finish(hero: Hero) -> None:
    assert hero.draft
    hero.sheet = built(hero, hero.draft)
    hero.name, hero.looks = hero.draft["name"], hero.draft["looks"]
    hero.draft = _closed(hero.draft)
    hero.version += 1
    hero.save()


def built(hero: Hero, draft: Draft) -> Sheet:
    """The sheet that a draft makes. Whatever the hero has earned is carried over."""
    for step in steps_of(hero.game, draft):
        if not step.done:
            raise Refused(f"One question still needs an answer: {step.question}")
    return BUILDERS[hero.game].build(draft, hero.sheet if hero.data else None)


@transaction.atomic
def reopen(hero: Hero, offered: Draft) -> Hero:
    """What a table has `offered` reaches even an edit that is half done."""
    hero = locked(hero)
    require(hero.data, "Finish this hero first.")
    builder, draft = BUILDERS[hero.game], hero.draft or {}
    if not is_open(hero):
        own = {"name": hero.name, "named": True, "looks": hero.looks, "editing": True}
        draft = draft | builder.reopen(hero.sheet) | own
    hero.draft = draft | builder.offer(hero.sheet, draft | offered)
    hero.save(update_fields=["draft"])
    return hero


@transaction.atomic
def drop_edits(hero: Hero) -> None:
    hero = locked(hero)
    if hero.data and hero.draft:
        hero.draft = _closed(hero.draft)
        hero.save(update_fields=["draft"])
