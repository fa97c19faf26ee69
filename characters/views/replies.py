from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from characters.trouble import is_htmx


def leave_for(request: HttpRequest, url: str) -> HttpResponse:
    """Load another whole page, even when htmx asked for part of this one."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def back(request: HttpRequest, otherwise: str) -> HttpResponse:
    """Return a plain form to the page that it was on."""
    came_from = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(came_from, {request.get_host()})
    return redirect(came_from if is_ours else otherwise)
