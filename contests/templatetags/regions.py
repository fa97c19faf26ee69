from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

from characters.links import address
from contests.display.painter import FOLDERS, Painter, render
from contests.models import Seat, Table

register = template.Library()


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str, seat: Seat | None = None) -> SafeString:
    painter: Painter = context["painter"]
    return painter.inset(name, context["viewer"], seat)


@register.simple_tag
def jinja(name: str, **context: object) -> SafeString:
    """Includes a `.jinja` template, which sees only what it is given."""
    return mark_safe(render(name, context))


@register.simple_tag
def opens(table: Table, slug: str, **about: str | int) -> SafeString:
    """The attributes of a link that opens one of the GM's dialogs, `about` our keys and ids."""
    query = "&".join([f"{name}={value}" for name, value in about.items()])
    return _fills_dialog(f"{address('dialog', table.key, slug)}?{query}")


@register.simple_tag
def shows(route: str, *args: object) -> SafeString:
    """The attributes of a link whose page opens in the dialog."""
    return _fills_dialog(address(route, *args))


def _fills_dialog(url: str) -> SafeString:
    url = escape(url)
    return SafeString(f'href="{url}" hx-get="{url}" hx-target="#dialog-body" hx-swap="innerHTML"')


@register.filter
def game_folder(game: str) -> str:
    """Where the GM's templates for a game are."""
    return FOLDERS[game].replace("contests/", "contests/gm/")
