"""Turns whatever went wrong into a kind message: a page, or a notice for htmx."""

import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from characters.rules.refusal import Refused

logger = logging.getLogger(__name__)


class TooMany(Refused):
    """A rate limit was reached."""


def is_htmx(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def explain(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if not is_htmx(request):
        return render(request, "trouble.html", {"message": message}, status=status)
    return as_notice(request, {"problem": message}, status)


def as_notice(request: HttpRequest, notice: dict[str, object], status: int = 200) -> HttpResponse:
    """static/js/notices.js shows it, and htmx leaves the page as it is."""
    response = render(request, "components/notice.html", notice, status=status)
    response["X-Notice"] = "yes"
    response["HX-Reswap"] = "none"
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _(
        "This page is too old, or cookies are off. Load the page again, then try once more."
    )
    return explain(request, message, 403)


class TroubleMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refused):
            return explain(request, str(error), 429 if isinstance(error, TooMany) else 422)
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("The database could not be used: %s", error)
            return explain(request, _storage_trouble(error), 503)
        if isinstance(error, Http404) and is_htmx(request):
            return explain(request, _("That is not here any more. Load the page again."), 404)
        return None


def _storage_trouble(error: Exception) -> str:
    if "full" in str(error) or "space" in str(error):
        return _("The host's disk is full, so nothing was changed. Please tell your grown-up.")
    if "locked" in str(error):
        return _("The game is too busy to save, so nothing was changed. Try again in a moment.")
    return _("The game could not save, so nothing was changed. Try again, or tell your grown-up.")
