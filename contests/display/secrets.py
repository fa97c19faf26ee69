"""What a viewer may see. Pages and pushes both come through here, and nothing else decides it."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from contests.models import Seat
from contests.viewer import Role, Viewer


def visible(facts: Mapping[str, Any], viewer: Viewer) -> dict[str, Any]:
    """Facts keep what only the GM may know under "secret", where it overrides the rest."""
    public = {name: fact for name, fact in facts.items() if name != "secret"}
    return public | facts.get("secret", {}) if viewer.is_gm else public


def words(seat: Seat, text: str, viewer: Viewer) -> str:
    """A child's own words reach the other children only once the GM has accepted them."""
    is_author = viewer.role == Role.PLAYER and viewer.subject == seat.pk
    return text if viewer.is_gm or is_author or text not in seat.held_words else _("a surprise")


def name(seat: Seat) -> str:
    return seat.name or _("A hero who has gone")
