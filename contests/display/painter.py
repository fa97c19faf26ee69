"""Renders regions, each once for its audience, for pages and for pushes alike."""

import zlib
from dataclasses import dataclass
from functools import cache
from typing import cast

from django.template import Context, Engine, engines
from django.template.backends.jinja2 import Jinja2
from django.utils.functional import cached_property
from django.utils.safestring import SafeString, mark_safe
from jinja2 import Environment

from characters.models import Game
from contests.display.layouts import layout
from contests.display.region import Region, View
from contests.models import Seat
from contests.scene import Scene
from contests.viewer import ONLOOKER, Viewer

FOLDERS = {Game.DISTANT.value: "contests/distant", Game.GOLD.value: "contests/gold_glory"}

# A rendering is shared between viewers, so it holds this in place of anyone's CSRF token.
_STAND_IN = "stand-in"
_TOKEN_FIELD = '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
_TOKEN = {"csrf_token": _STAND_IN, "csrf_input": mark_safe(_TOKEN_FIELD.format(_STAND_IN))}


def with_token(html: str, token: str) -> str:
    """A page gets its own token. A push gets none: htmx sends the page's in a header."""
    return html.replace(_TOKEN_FIELD.format(_STAND_IN), token and _TOKEN_FIELD.format(token))


def render(template: str, context: dict[str, object]) -> str:
    """With no request, no localised numbers and no indentation."""
    if template.endswith(".jinja"):
        return _jinja().get_template(template).render(context)
    found = Engine.get_default().get_template(template)
    return unindented(found.render(Context(context, use_l10n=False)))


def unindented(html: str) -> str:
    return "\n".join(filter(None, map(str.strip, html.splitlines())))


@cache
def _jinja() -> Environment:
    return cast(Jinja2, engines["jinja2"]).env


@dataclass
class Fragment:
    name: str
    html: str

    def within(self, tag: str) -> SafeString:
        """The version lets a browser leave alone a region that has not changed."""
        version = zlib.crc32(self.html.encode())
        opening = f'<{tag} data-region="{self.name}" data-version="{version:x}">'
        return mark_safe(f"{opening}{self.html}</{tag}>")

    @cached_property
    def pushed(self) -> str:
        return with_token(self.within("template"), "")


class Painter:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._painted: dict[tuple[str, Viewer], Fragment] = {}

    def context(self, viewer: Viewer) -> dict[str, object]:
        table = self.scene.table
        return {"painter": self, "viewer": viewer, "table": table, "game": FOLDERS[table.game]}

    def inset(self, name: str, viewer: Viewer, seat: Seat | None) -> SafeString:
        """Puts on a page, or in another region, the very fragment that a push would bring."""
        screen = layout(self.scene.table.game, viewer)
        region = next(r for r in screen.whole + screen.own + screen.each_seat if r.name == name)
        return self.paint(region, viewer, seat).within("div")

    def paint(self, region: Region, viewer: Viewer, seat: Seat | None = None) -> Fragment:
        name = f"{region.name}-{seat.pk}" if seat else region.name
        audience = region.audience.speaking_for(viewer) if region.differs(self.scene) else ONLOOKER
        if (name, audience) not in self._painted:
            self._painted[name, audience] = Fragment(name, self._html(region, audience, seat))
        return self._painted[name, audience]

    def _html(self, region: Region, audience: Viewer, seat: Seat | None) -> str:
        shown = region.context(View(self.scene, audience, seat))
        if region.is_optional and not shown:
            return ""
        context = {**self.context(audience), **_TOKEN, "seat": seat, **shown}
        return render(region.template.format(game=context["game"]), context)
