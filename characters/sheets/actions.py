from django.db import transaction
from django.utils.translation import gettext as _

from characters.heroes.actions import locked, require_unseated, with_look
from characters.models import Hero, Sheet
from characters.portraits import Look
from characters.rules.refusal import require


def require_version(hero: Hero, version: int | None) -> None:
    require(
        hero.version == version,
        _("Your sheet has just changed, so we did not do that. Look, then tap again if you want."),
    )


@transaction.atomic
def save_sheet(hero: Hero, sheet: Sheet) -> None:
    """Saves a sheet made from this hero's, unless another request has changed the hero since."""
    if sheet == hero.sheet:
        return
    stored = locked(hero)
    require_unseated(stored)
    require_version(stored, hero.version)
    stored.advance(sheet)
    stored.save(update_fields=["data", "version"])


@transaction.atomic
def save_look(hero: Hero, look: Look) -> None:
    if look:
        stored = locked(hero)
        require_unseated(stored)
        Hero.objects.filter(pk=hero.pk).update(**with_look(stored, look))
