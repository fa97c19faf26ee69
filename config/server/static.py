"""Static files: joined, hashed, minified and compressed into the data folder, then served."""

import hashlib
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any, cast
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedManifestStaticFilesStorage

from config.server.asgi_types import App

# django-htmx also ships htmx 4, which no page loads and which is slow to compress.
UNUSED = [".*", "*-4.js", "*-4.min.js"]


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Joins css/ into site.css and js/ into site.js, because a slow link pays for every request.

    ServeStatic then hashes, minifies and compresses them like any other file.
    """

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        for kind in ("css", "js"):
            # Styles must run from base/ through components/ to pages/, which is how they sort.
            parts = sorted(name for name in paths if Path(name).parts[0] == kind)
            sources = [Path(storage.path(path)) for storage, path in map(paths.pop, parts)]
            bundle = f"site.{kind}"
            Path(self.path(bundle)).write_bytes(b"\n".join(map(Path.read_bytes, sources)))
            paths[bundle] = (self, bundle)
        return super().post_process(paths, **options)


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
        max_age=0 if settings.DEBUG else 60,
        allow_all_origins=False,
        add_headers_function=_add_headers,
    )
    server.add_files(settings.STATIC_ROOT, settings.STATIC_URL)
    return cast(App, server)


def _add_headers(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
    headers["X-Robots-Tag"] = "noindex"


def _fingerprint() -> str:
    """A hash of every source file, and of the code that collects them."""
    digest = hashlib.sha256(f"{version('django')} {version('servestatic')}".encode())
    digest.update(Path(__file__).read_bytes())
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:16]
