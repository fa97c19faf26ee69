"""The template tags and filters that every template may use without loading them."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape

import segno
from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters import codes
from characters.models import Hero
from characters.portraits import Figure, Portrait
from characters.rules.language import within_a_sentence
from characters.rules.our_words import ours
from characters.site import debuts, hosts, languages, links, sentences
from characters.site.games import figure_of, game_of
from characters.site.picture_cards import Card

register = template.Library()
register.simple_tag(links.hero_url)
register.simple_tag(links.shareable)
register.simple_tag(links.figure_url)
register.filter(links.reaches_others)
register.filter(hosts.is_host)
register.simple_tag(debuts.steps_out, takes_context=True)
register.filter(figure_of)
register.filter(codes.spaced)
register.filter(sentences.named)
register.filter(sentences.isolated)
register.filter(ours)
register.filter(within_a_sentence)
register.simple_tag(languages.flag)
register.simple_tag(languages.own_languages)


@register.filter(is_safe=True)
def isolated_plainly(text: str) -> str:
    return sentences.isolated_plainly(text)


@register.filter
def badge(hero: Hero) -> Card:
    return game_of(hero).badge(hero)


@register.simple_tag
def posts(route: str, *args: object) -> SafeString:
    """A form's attributes: htmx sends it, and so does a browser with no script."""
    return _posts(reverse(route, args=args))


@register.simple_tag
def sheet_action(hero: Hero, slug: str) -> SafeString:
    """The attributes of a form that posts a sheet action, with the hero's present version."""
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
def illustration(name: str) -> SafeString:
    url = static(f"art/illustrations/{name}.svg")
    return format_html('<img class="illustration" src="{}" alt="" width="200" height="200">', url)


@register.simple_tag
@lru_cache(maxsize=4096)
def portrait(looks: Portrait, loading: str = "eager") -> SafeString:
    image = '<img class="portrait" src="{}" alt="" width="96" height="96" loading="{}">'
    return format_html(image, links.portrait_url(looks), loading)


@register.simple_tag
def figure(drawn: Figure, pose: str = "stand", described: bool = False) -> SafeString:
    """A figure is only decoration, unless it is `described`."""
    return format_html(
        '<img class="figure" src="{}" alt="{}" width="230" height="252">',
        links.figure_url(drawn, pose),
        drawn.description if described else "",
    )


@register.simple_tag
def thing(key: str) -> SafeString:
    url = reverse("thing", args=[key])
    return format_html('<img class="thing" src="{}" alt="" width="48" height="48">', url)


@register.simple_tag
def die(face: int, classes: str = "") -> SafeString:
    """`classes` may hold hit, dull and bonus."""
    label = _("%d, a hit") % face if "hit" in classes else face
    return _die(face, classes, label)


@lru_cache(maxsize=256)
def _die(face: int, classes: str, label: object) -> SafeString:
    return format_html(
        '<span class="die face-{} {}" role="img" aria-label="{}"></span>', face, classes, label
    )


@register.simple_tag
def dice(faces: Iterable[int]) -> SafeString:
    return SafeString("".join(map(die, faces)))


@register.simple_tag
def pool(count: int) -> SafeString:
    """Draws `count` dice that have not been thrown."""
    return format_html(
        '<span class="pool" role="img" aria-label="{}">{}</span>',
        ngettext("%d die", "%d dice", count) % count,
        mark_safe("<i></i>" * count),
    )


@register.simple_tag
def qr(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    label = escape(_("QR code"))
    return mark_safe(svg.replace("<svg ", f'<svg role="img" aria-label="{label}" ', 1))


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
        return _("under %s") % _percent(0.01)
    if 0.995 <= chance < 1 - 1e-12:
        return _("over %s") % _percent(0.99)
    return _percent(chance)


def _percent(chance: float) -> str:
    # Translators: A percentage. Put a no-break space before the sign if your language has one.
    return _("%(number)s%%") % {"number": f"{chance * 100:.0f}"}
