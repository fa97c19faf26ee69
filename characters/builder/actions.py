"""Making a new hero, and editing a finished one."""

from django.db import transaction
from django.utils.translation import gettext as _

from characters.builder import dressing
from characters.builder.forms import last_steps
from characters.builder.steps import Step
from characters.drafts import Draft, basics
from characters.heroes.actions import hold, lock_device, locked, require_unseated
from characters.models import Hero, Sheet, plain
from characters.rules import names
from characters.rules.refusal import require
from characters.site import chance
from characters.site.games import game_of


def steps_of(game: str, draft: Draft) -> list[Step]:
    return [*game_of(game).steps(draft), *last_steps(game, draft)]


def is_open(hero: Hero) -> bool:
    """Whether the hero is being built or edited. Otherwise a draft has only what a table offers."""
    return "looks" in (hero.draft or {})


def _closed(draft: Draft) -> Draft | None:
    has_offer = "invited" in draft and "world" in draft
    return {"invited": True, "world": draft["world"]} if has_offer else None


def _fresh(game: str, extras: Draft) -> Hero:
    name = names.spin(chance.source, basics(extras).taken_names)
    looks = dressing.first_look(chance.source)
    return Hero(game=game, looks=looks, draft={"name": name, "looks": looks, **extras})


@transaction.atomic
def start(device: str, game: str, extras: Draft) -> Hero:
    """Makes an empty hero, whose draft begins with `extras`.

    Besides any `Basics`, `invited` marks a hero made from an invite, `world` is what that table
    offers, and `balance` is its numbers.
    """
    lock_device(device)
    # Looking at the first question and going back must not leave empty heroes lying about.
    unfinished = Hero.objects.filter(holdings__device=device, data__isnull=True)
    unfinished.filter(pk__in=[each.pk for each in unfinished if not each.is_begun]).delete()
    hero = _fresh(game, extras | {"touched": False})
    hero.save()
    hold(hero, device)
    return hero


@transaction.atomic
def answer(hero: Hero, answers: Draft) -> Hero:
    hero = locked(hero)
    if hero.draft and is_open(hero):
        draft = dressing.redressed(hero.game, hero.draft, hero.draft | plain(answers))
        # Paging through an edit must not leave one waiting.
        if draft != hero.draft or not hero.data:
            hero.draft = draft | {"touched": True}
            hero.save(update_fields=["draft"])
    return hero


@transaction.atomic
def surprise(hero: Hero) -> Hero:
    hero = locked(hero)
    if hero.data is None:
        _finish_at_random(hero)
    return hero


def ready_made(game: str, extras: Draft) -> Hero:
    """A finished hero that no device holds yet."""
    hero = _fresh(game, extras)
    _finish_at_random(hero)
    return hero


def _finish_at_random(hero: Hero) -> None:
    assert hero.draft
    draft = hero.draft
    name = basics(draft).name or names.spin(chance.source, basics(draft).taken_names)
    answers = {"name": name, "named": True} | plain(game_of(hero).surprise(draft, chance.source))
    draft = dressing.redressed(hero.game, draft, draft | answers)
    hero.draft = dressing.with_lucky_companion(hero.game, draft, chance.source)
    _finish(hero)


@transaction.atomic
def finish(hero: Hero) -> Hero:
    hero = locked(hero)
    require_unseated(hero)
    if is_open(hero):
        _finish(hero)
    return hero


def _finish(hero: Hero) -> None:
    assert hero.draft
    hero.sheet = built(hero, hero.draft)
    hero.name, hero.looks = basics(hero.draft).name, basics(hero.draft).looks
    hero.draft = _closed(hero.draft)
    hero.version += 1
    hero.save()


def built(hero: Hero, draft: Draft) -> Sheet:
    """The sheet that a draft makes. Whatever the hero has earned is carried over."""
    for step in steps_of(hero.game, draft):
        require(step.done, _("One question still needs an answer: %s") % step.question)
    return game_of(hero).build(draft, hero.sheet if hero.data else None)


@transaction.atomic
def reopen(hero: Hero, offered: Draft, asked: Draft | None = None) -> Hero:
    """Starts an edit, or resumes one that waits. `offered` is what a table offers now.

    `asked` is the draft of an earlier edit that the GM has yet to answer. A new edit starts there.
    """
    hero = locked(hero)
    require(hero.data, _("Finish this hero first."))
    game, draft = game_of(hero), hero.draft or {}
    if not hero.edit_waits:
        own = {"name": hero.name, "named": True, "looks": hero.looks}
        marks = {"editing": True, "touched": False, "follows": bool(asked)}
        draft = draft | (asked or plain(game.reopen(hero.sheet))) | own | marks
    draft = draft | offered
    hero.draft = draft | plain(game.offer(hero.sheet, draft))
    hero.save(update_fields=["draft"])
    return hero


def without(hero: Hero, refused: Draft) -> Draft | None:
    """The GM has refused an edit. Answers that the draft still shares with it go back."""
    draft: Draft | None = hero.draft
    if not (draft and is_open(hero)):
        return draft
    before = plain(game_of(hero).reopen(hero.sheet))
    return draft | {key: before[key] for key in before if draft.get(key) == refused.get(key)}


@transaction.atomic
def drop_edits(hero: Hero) -> None:
    hero = locked(hero)
    if hero.data and hero.draft:
        hero.draft = _closed(hero.draft)
        hero.save(update_fields=["draft"])
