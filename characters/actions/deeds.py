"""Doing one thing on a sheet."""

from django.db import transaction
from django.http import Http404, QueryDict
from django.utils.translation import gettext as _

from characters.actions.keeping import locked, require_free
from characters.forms.games import DEEDS
from characters.models import Hero
from characters.rules.refusal import require
from characters.setting import ALONE, Done, Setting


def attempt(hero: Hero, setting: Setting, slug: str, version: str, data: QueryDict) -> Done:
    """What a deed comes to. The caller holds the hero's lock, and stores the result."""
    if slug not in DEEDS[hero.game]:
        raise Http404
    deed = DEEDS[hero.game][slug](hero, setting, data)
    if setting.at_table:
        require(not deed.alone_only, str(deed.alone_only))
        require(setting.by_gm or not deed.gm_only, str(deed.gm_only))
    require(
        not deed.changes_sheet or version == str(hero.version),
        _("Your sheet has just changed, so we did not do that. Look, then tap again if you want."),
    )
    return deed.do(deed.answers())


@transaction.atomic
def do_alone(hero: Hero, slug: str, version: str, data: QueryDict) -> Done:
    hero = locked(hero)
    require_free(hero)
    done = attempt(hero, ALONE, slug, version, data)
    if done.sheet != hero.sheet:
        hero.sheet = done.sheet
        hero.version += 1
        hero.save(update_fields=["data", "version"])
    return done
