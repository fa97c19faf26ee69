import pytest
from django.templatetags.static import static

from config.web.static import collect_if_changed


@pytest.fixture
def source(settings, tmp_path):
    folder = tmp_path / "source"
    (folder / "js").mkdir(parents=True)
    (folder / "js/dice.js").write_text("export const sides = 6;\n")
    (folder / "js/table.js").write_text('import { sides } from "./dice.js";\n')
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {"staticfiles": {"BACKEND": "config.web.static.HashedStorage"}}
    return folder


def test_files_are_collected_again_only_when_they_change(source, settings):
    collect_if_changed()
    before, manifest = static("js/table.js"), settings.STATIC_ROOT / "staticfiles.json"
    manifest.unlink()
    collect_if_changed()
    assert not manifest.exists()

    (source / "js/dice.js").write_text("export const sides = 8;\n")
    collect_if_changed()
    assert manifest.exists()
    assert static("js/table.js") != before
    assert not (settings.STATIC_ROOT / before.removeprefix("/static/")).exists()
