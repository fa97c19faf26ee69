"""Saving a copy of a hero, and loading one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from characters import access, files
from characters.models import Hero


@require_safe
def copy(request: HttpRequest, key: str) -> HttpResponse:
    return download(access.finished_hero(request, key))


def download(hero: Hero) -> HttpResponse:
    response = HttpResponse(files.to_bytes(hero), content_type="application/json")
    response["Content-Disposition"] = str(content_disposition_header(True, files.file_name(hero)))
    return response


def load(request: HttpRequest) -> HttpResponse:
    return render(request, "characters/load.html")
