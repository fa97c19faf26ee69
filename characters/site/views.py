"""Pages about Hearthroll itself: privacy, for parents, and credits."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.site import limits


@require_safe
def about(request: HttpRequest, name: str) -> HttpResponse:
    context = {"take_back_days": limits.TAKE_BACK_DAYS, "expiry_days": settings.EXPIRE_AFTER_DAYS}
    return render(request, f"characters/site/{name}.html", context)
