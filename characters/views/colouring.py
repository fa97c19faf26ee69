from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters import portraits
from characters.rules.refusal import Refused


@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    """It shows only the parts named in its address, so anyone may open it."""
    try:
        looks = portraits.from_code(code)
    except Refused as refusal:
        raise Http404 from refusal
    return render(request, "pages/colour_in.html", {"looks": looks})
