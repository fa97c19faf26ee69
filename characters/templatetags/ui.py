"""Small pieces that every template may use."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape

import segno
from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from characters import bundles, codes, links
from characters.display import sheets
from characters.models import Hero
from characters.portraits import Portrait

register = template.Library()
register.simple_tag(links.hero_url)
register.simple_tag(links.shareable)
register.filter(codes.spaced)
register.filter(sheets.badge)


@register.simple_tag
def bundle_url(kind: str) -> str:
    return reverse("bundle", args=[bundles.bundle(kind).digest, kind])


@register.simple_tag
def posts(route: str, *args: object) -> SafeString:
    """A form's attributes: htmx sends it, and so does a browser with no script."""
    return _posts(links.address(route, *args))


@register.simple_tag
def deed(hero: Hero, slug: str) -> SafeString:
    """The attributes of a form that does one thing on this version of the sheet."""
    return _posts(f"{links.hero_url(hero, 'deed', slug)}?version={hero.version}")


def _posts(url: str) -> SafeString:
    url = escape(url)
    return SafeString(f'method="post" action="{url}" hx-post="{url}"')


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    url = static(f"art/icons/{name}.svg")
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#i"/></svg>', url)


@register.simple_tag
def scene(name: str) -> SafeString:
    url = static(f"art/scenes/{name}.svg")
    return format_html('<img class="scene" src="{}" alt="" width="200" height="200">', url)


@lru_cache(maxsize=4096)
def _portrait(looks: Portrait, route: str) -> SafeString:
    url = links.portrait_url(looks, route)
    return format_html('<img class="portrait" src="{}" alt="" width="96" height="96">', url)


@register.simple_tag
def portrait(looks: Portrait, outline: bool = False) -> SafeString:
    return _portrait(looks, "outline" if outline else "portrait")


@register.simple_tag
@lru_cache(maxsize=256)
def die(face: int, classes: str = "") -> SafeString:
    """`classes` may hold hit, dull and bonus."""
    label = f"{face}, a hit" if "hit" in classes else face
    return format_html(
        '<span class="die face-{} {}" role="img" aria-label="{}"></span>', face, classes, label
    )


@register.simple_tag
def dice(faces: Iterable[int]) -> SafeString:
    return SafeString("".join(map(die, faces)))


@register.simple_tag
@lru_cache(maxsize=64)
def pool(count: int) -> SafeString:
    """So many dice, not yet thrown."""
    return format_html(
        '<span class="pool" role="img" aria-label="{}">{}</span>',
        "1 die" if count == 1 else f"{count} dice",
        mark_safe("<i></i>" * count),
    )


@register.simple_tag
def qr(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    return mark_safe(svg.replace("<svg ", '<svg role="img" aria-label="QR code" ', 1))


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


@register.filter
def percent(chance: float) -> str:
    """Never rounds a possible thing to 0% or an uncertain one to 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1 - 1e-12:
        return "over 99%"
    return f"{chance:.0%}"
