from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from contests.display.painter import FOLDERS, Painter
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
    url = f"{reverse('dialog', args=[table.key, slug])}?{urlencode(about)}"
    return format_html('href="{0}" hx-get="{0}" hx-target="#dialog-body" hx-swap="innerHTML"', url)


@register.filter
def game_folder(game: str) -> str:
    """Where the GM's templates for a game are."""
    return FOLDERS[game].replace("contests/", "contests/gm/")


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")
