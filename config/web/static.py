"""Static files: hashed, minified and compressed into the data folder, then served from there."""

import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import cast
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage

from config.web.asgi_types import App

# django-htmx also ships htmx 4, which no page loads and which is slow to compress.
UNUSED = [".*", "*-4.js", "*-4.min.js"]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the imports of our own scripts. Those that htmx mentions are only in comments."""

    _imports = CompressedManifestStaticFilesStorage._js_module_import_aggregation_patterns[1]
    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("js/*.js", _imports))


def collect_if_changed() -> None:
    root = Path(settings.STATIC_ROOT)
    stamp = root / f".collected-{_fingerprint()}"
    if stamp.exists():
        return
    shutil.rmtree(root, ignore_errors=True)
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
    stamp.touch()


def with_static_files(app: App) -> App:
    server = ServeStaticASGI(
        app,
        autorefresh=settings.DEBUG,
        max_age=0 if settings.DEBUG else 60,
        allow_all_origins=False,
        add_headers_function=_add_headers,
    )
    for root in _source_folders() if settings.DEBUG else [settings.STATIC_ROOT]:
        server.add_files(root, settings.STATIC_URL)
    return cast(App, server)


def _add_headers(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
    headers["X-Robots-Tag"] = "noindex"


def _source_folders() -> set[str]:
    return {
        storage.path("") for finder in finders.get_finders() for _, storage in finder.list(UNUSED)
    }


def _fingerprint() -> str:
    digest = hashlib.sha256(f"{version('django')} {version('servestatic')}".encode())
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:16]
