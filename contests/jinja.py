"""What a `.jinja` template may use: the same tags and filters as the others, as functions.

The regions that every roll redraws are Jinja, which is compiled and so quicker.
"""

from collections.abc import Hashable
from datetime import date
from functools import lru_cache
from typing import Any

from django.utils import dateformat
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext
from jinja2 import ChainableUndefined, Environment
from jinja2.runtime import Context

from characters import links
from characters.rules.gold_glory.skills import hits_on
from characters.templatetags import ui
from contests.display.painter import render, unindented
from contests.templatetags import regions


class _Context(Context):
    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """No function of ours asks for the context, and finding that out is most of a call."""
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _Environment(Environment):
    context_class = _Context

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        return super().preprocess(unindented(source), name, filename)

    def make_globals(self, d: Any) -> dict[str, Any]:
        """Every rendering copies these, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    # As in a Django template, whatever is missing is false and empty.
    options["undefined"] = ChainableUndefined
    # With a bound, merely finding a template in the cache costs as much as rendering a small one.
    made = _Environment(**options, cache_size=-1)
    made.globals.update(
        _=gettext,
        ngettext=ngettext,
        address=links.address,
        deed=ui.deed,
        dice=ui.dice,
        die=ui.die,
        icon=ui.icon,
        opens=regions.opens,
        pool=ui.pool,
        portrait=ui.portrait,
        posts=ui.posts,
        remembered=_remembered,
        scene=ui.scene,
        shows=regions.shows,
    )
    made.filters.update(
        game_folder=regions.game_folder,
        hits_on=hits_on,
        long_date=_long_date,
        percent=ui.percent,
        signed=ui.signed,
    )
    return made


@lru_cache(maxsize=256)
def _remembered(template: str, **context: Hashable) -> SafeString:
    """Includes a template, in either language, that depends only on a few of our constants."""
    return mark_safe(render(template, dict(context)))


@lru_cache(maxsize=64)
def _long_date(day: date) -> str:
    return dateformat.format(day, "l j F Y")
