"""Pictures and bundles. Each address always gives the same bytes, so browsers keep them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from characters import bundles, portraits
from characters.rules.refusal import Refused

FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}


@require_safe
def portrait(request: HttpRequest, code: str, outline: bool = False) -> HttpResponse:
    try:
        looks = portraits.from_code(code)
    except Refused as refusal:
        raise Http404 from refusal
    drawing = portraits.svg(looks, outline)
    return HttpResponse(drawing, content_type="image/svg+xml", headers=FOR_EVER)


@require_safe
def bundle(request: HttpRequest, digest: str, kind: str) -> HttpResponse:
    joined = bundles.bundle(kind)
    headers = FOR_EVER if digest == joined.digest else {}
    response = HttpResponse(joined.text, content_type=bundles.TYPES[kind], headers=headers)
    if "br" in request.headers.get("Accept-Encoding", "").replace(" ", "").split(","):
        response.content, response["Content-Encoding"] = joined.brotli, "br"
    patch_vary_headers(response, ["Accept-Encoding"])
    return response
