from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from characters.site import storage


def healthz(request: HttpRequest) -> HttpResponse:
    if storage.damage:
        return HttpResponse("The database is damaged.", "text/plain", status=503)
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database is not answering.", "text/plain", status=503)
    return HttpResponse("ok", "text/plain")


@require_safe
def bundle(request: HttpRequest, digest: str, kind: str) -> HttpResponse:
    """The address at which pages from release 0.1.0 ask for the stylesheet and the script."""
    return redirect(static(f"site.{kind}"))
