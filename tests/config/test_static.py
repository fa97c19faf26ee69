import gzip
from pathlib import Path

import pytest
from django.templatetags.static import static

from config.server.static import collect_if_changed

SOURCES = {
    "css/pages/home.css": "/* Last. */\nmain { color: red; }\n" * 9,
    "css/base/fonts.css": '@font-face { src: url("/static/fonts/a.woff2"); }\n',
    "fonts/a.woff2": "a font",
    "js/dice.js": "const sides = 6;\n",
}


@pytest.fixture
def source(settings, tmp_path):
    folder = tmp_path / "source"
    for name, text in SOURCES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "static"
    settings.STORAGES = {"staticfiles": {"BACKEND": "config.server.static.BundlingStorage"}}
    return folder


def test_styles_are_joined_in_order_and_minified_with_hashed_addresses(source):
    collect_if_changed()
    sent = gzip.decompress(Path(f"{source.parent}{static('site.css')}.gz").read_bytes()).decode()
    assert sent == f'@font-face{{src:url("{static("fonts/a.woff2")}")}}' + "main{color:red}" * 9


def test_files_are_collected_again_only_when_they_change(source, settings):
    collect_if_changed()
    before, manifest = static("site.js"), settings.STATIC_ROOT / "staticfiles.json"
    manifest.unlink()
    collect_if_changed()
    assert not manifest.exists()

    (source / "js/dice.js").write_text("const sides = 8;\n")
    collect_if_changed()
    assert manifest.exists()
    assert static("site.js") != before
    assert not (settings.STATIC_ROOT / before.removeprefix("/static/")).exists()


@pytest.mark.parametrize("kind", ["css", "js"])
def test_a_bundles_old_address_leads_to_it_in_brotli(web, kind):
    sent = web.get(f"/site.0123456789ab.{kind}", follow_redirects=True)
    assert f'"{sent.url.path}"' in web.get("/").text
    assert sent.headers["Content-Encoding"] == "br"
