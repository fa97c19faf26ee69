from collections.abc import Hashable
from functools import lru_cache
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from characters.links import address
from contests.display.painter import FOLDERS, Painter, render
from contests.models import Seat, Table

register = template.Library()


@register.simple_tag(takes_context=True)
def region(context: template.Context, name: str, seat: Seat | None = None) -> SafeString:
    """Puts on the page the very fragment that a push would bring."""
    painter: Painter = context["painter"]
    return painter.named(name, context["viewer"], seat).within("div")


@register.simple_tag
def opens(table: Table, slug: str, **about: str | int) -> SafeString:
    """The attributes of a link that opens one of the GM's dialogs."""
    return _fills_dialog(f"{address('dialog', table.key, slug)}?{urlencode(about)}")


@register.simple_tag
def shows(route: str, *args: object) -> SafeString:
    """The attributes of a link whose page opens in the dialog."""
    return _fills_dialog(address(route, *args))


@register.simple_tag
@lru_cache(maxsize=256)
def remembered(name: str, **context: Hashable) -> SafeString:
    """An include that depends on nothing but a few of our own constants."""
    return mark_safe(render(name, dict(context)))


def _fills_dialog(url: str) -> SafeString:
    return format_html('href="{0}" hx-get="{0}" hx-target="#dialog-body" hx-swap="innerHTML"', url)


@register.filter
def game_folder(game: str) -> str:
    """Where the GM's templates for a game are."""
    return FOLDERS[game].replace("contests/", "contests/gm/")


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")
