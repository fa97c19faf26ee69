"""Turns whatever went wrong into a kind message: a page, or a notice for htmx."""

import logging

from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.models import DamagedHero
from characters.rules.refusal import Refused
from characters.site import storage
from characters.site.devices import device_of
from characters.site.http import Request

logger = logging.getLogger(__name__)
DAMAGED = gettext_lazy(
    "The saved games are damaged, so nothing can be changed for now. Please tell your grown-up."
)


class TooMany(Refused):
    """A rate limit was reached."""


def error_response(request: Request, message: str, status: int) -> HttpResponse:
    if not request.htmx:
        return render(request, "characters/site/error.html", {"message": message}, status=status)
    return notice_response(request, {"problem": message}, status)


def notice_response(request: Request, notice: dict[str, object], status: int = 200) -> HttpResponse:
    """Renders a notice that static/js/notices.js shows, while htmx leaves the page as it is."""
    response = render(request, "components/notice.html", notice, status=status)
    response["X-Notice"] = "yes"
    response["HX-Reswap"] = "none"
    return response


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    message = _(
        "This page is too old, or cookies are off. Load the page again, then try once more."
    )
    return error_response(request, message, 403)


def damage_warning(request: Request) -> dict[str, object]:
    """A context processor, by which every page says so while the database is damaged."""
    return {"damage_warning": str(DAMAGED) if storage.damage else ""}


class ErrorMiddleware(MiddlewareMixin):
    def process_request(self, request: Request) -> HttpResponse | None:
        """A write to a damaged database can spread the damage, and a restore would lose it."""
        if storage.damage and request.method not in ("GET", "HEAD"):
            return error_response(request, str(DAMAGED), 503)
        return None

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if isinstance(error, DamagedHero) and not request.htmx:
            return _damaged_hero_page(request, error)
        if isinstance(error, Refused):
            return error_response(request, str(error), 429 if isinstance(error, TooMany) else 422)
        storage.notice_damage(error)
        if storage.damage and isinstance(error, DatabaseError):
            return error_response(request, str(DAMAGED), 503)
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("The database could not be used: %s", error)
            return error_response(request, _storage_message(error), 503)
        if isinstance(error, Http404) and request.htmx:
            message = _("That is not here any more. Load the page again.")
            return error_response(request, message, 404)
        return None


def _damaged_hero_page(request: Request, error: DamagedHero) -> HttpResponse:
    is_own = error.hero.holdings.filter(device=device_of(request)).exists()
    context = {"hero": error.hero, "message": str(error), "is_own": is_own}
    status = 422 if request.method == "POST" else 200
    return render(request, "characters/heroes/damaged.html", context, status=status)


def _storage_message(error: Exception) -> str:
    if "full" in str(error) or "space" in str(error):
        return _("The host's disk is full, so nothing was changed. Please tell your grown-up.")
    if "locked" in str(error):
        return _("The game is too busy to save, so nothing was changed. Try again in a moment.")
    return _("The game could not save, so nothing was changed. Try again, or tell your grown-up.")
