"""The type of our requests, and the redirects that views share."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails


class Request(HttpRequest):
    """For annotations only: a request that has passed through `HtmxMiddleware`."""

    htmx: HtmxDetails


View = Callable[[Request], HttpResponse]


def redirect_whole_page(request: Request, url: str) -> HttpResponse:
    """Loads another whole page, even when htmx asked for part of this one."""
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)


def redirect_back(request: HttpRequest, otherwise: str) -> HttpResponse:
    """Returns to the page that a form was on, when the form was sent without htmx."""
    came_from = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(came_from, {request.get_host()})
    return redirect(came_from if is_ours else otherwise)
