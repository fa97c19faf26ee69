"""A place's address holds no secret, so anyone may open it and browsers may keep it."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from characters.portraits.views import FOR_EVER
from contests.pictures import places
from contests.rules.pictures import PLACES, known_place


@require_safe
def place(request: HttpRequest, key: str, time: str) -> HttpResponse:
    """A later release may know a key that this one does not, so its stand-in is not kept."""
    drawn = places.svg(known_place(key), night=time == "night")
    headers = FOR_EVER if key in PLACES else {}
    return HttpResponse(drawn, content_type="image/svg+xml", headers=headers)
