"""A browser is known by one random cookie. Only its hash is stored."""

import hashlib
import re
import secrets

from django.http import HttpRequest, HttpResponse

from characters.site.http import Request, View

COOKIE = "hearthroll"
A_YEAR = 366 * 24 * 60 * 60
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def fingerprint(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def device_of(request: HttpRequest) -> str:
    return fingerprint(request.COOKIES[COOKIE])


def start_afresh(request: HttpRequest) -> None:
    request.COOKIES[COOKIE] = secrets.token_urlsafe(32)


def device_middleware(get_response: View) -> View:
    def middleware(request: Request) -> HttpResponse:
        sent = request.COOKIES.get(COOKIE, "")
        if not _TOKEN.fullmatch(sent):
            start_afresh(request)
        response = get_response(request)
        if _should_set_cookie(request, response, sent):
            token = request.COOKIES[COOKIE]
            response.set_cookie(COOKIE, token, max_age=A_YEAR, httponly=True, samesite="Lax")
        return response

    return middleware


def _should_set_cookie(request: Request, response: HttpResponse, sent: str) -> bool:
    # A browser withholds the cookie from a request that another site starts in a frame or by a
    # POST. Answering that with a new cookie would lose every hero on the device.
    if response.status_code >= 400 or not response.get("Content-Type", "").startswith("text/html"):
        return False
    if request.META.get("HTTP_SEC_FETCH_DEST", "document") not in ("document", "empty"):
        return False
    is_new = request.COOKIES[COOKIE] != sent
    return is_new or (request.method == "GET" and not request.htmx)
