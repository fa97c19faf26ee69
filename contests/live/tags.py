"""The template tags of a table's screens."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from django import template
from django.forms import BaseForm
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from characters.rules.language import Text, current
from characters.sheets.values import ThrownDie
from characters.site.tags import die
from contests.engine.games import game_at
from contests.live import stamps
from contests.live.regions import RegionRenderer, render_compact
from contests.models import Seat, Table

register = template.Library()


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str, seat: Seat | None = None) -> SafeString:
    renderer: RegionRenderer = context["renderer"]
    return renderer.include(name, context["viewer"], seat)


@register.simple_tag
def stamp(table: Table) -> str:
    return stamps.stored(table, table.number)


@register.simple_tag
def opens(table: Table, slug: str, **about: str | int) -> SafeString:
    """The attributes of a link that opens one of the GM's dialogs, `about` a seat, say."""
    return shows("dialog", table.key, slug, **about)


@register.simple_tag
@lru_cache(maxsize=4096)
def shows(route: str, *args: str | int, **query: str | int) -> SafeString:
    """The attributes of a link whose page opens in the dialog."""
    url = reverse(route, args=args, query=query)
    return format_html('href="{0}" hx-get="{0}" hx-target="#dialog-body" hx-swap="innerHTML"', url)


@register.simple_tag
def asks(route: str, *args: str | int) -> SafeString:
    """The attributes of a form whose view may ask "Are you sure?" in the dialog."""
    return format_html(
        'method="post" action="{0}" hx-post="{0}" hx-target="#dialog-body" hx-swap="innerHTML"',
        reverse(route, args=args, query={"ask": "yes"}),
    )


@register.filter
def has_unusual(form: BaseForm, names: str) -> bool:
    """Whether any of these fields is wrong or has been set, so that its fold should be open."""
    for each in (form[name] for name in names.split()):
        if each.errors or (
            each.value() and each.field.has_changed(each.field.initial, each.value())
        ):
            return True
    return False


@register.filter
def written_in(words: str, language: str) -> str:
    """The language of some words from an adventure that was written in `language`."""
    return current() if isinstance(words, Text) else language


@register.filter
def is_at_a_table(request: object) -> bool:
    """Such a page is in the table's language, so it has no switch of its own."""
    return isinstance(request, HttpRequest) and request.path.startswith(("/tables/", "/seats/"))


@register.filter
def game_template(table: Table, name: str) -> str:
    """The template, or the partial, of this name in the folder of the table's game."""
    return f"{game_at(table).templates}/{name}"


@register.simple_tag
def thrown_dice(dice: Iterable[ThrownDie]) -> SafeString:
    return SafeString("".join([die(each.face, each.look) for each in dice]))


@register.simple_tag
def include_cached(name: str, **context: Hashable) -> SafeString:
    """Includes a template that sees only these values, which recur and are no child's words."""
    return _rendered_once(name, current(), **context)


@lru_cache(maxsize=1024)
def _rendered_once(name: str, language: str, /, **context: Hashable) -> SafeString:
    return SafeString(render_compact(name, context))
