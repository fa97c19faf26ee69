"""Finding the translations. Adding a catalogue to locale/ is all that it takes to offer one."""

import gettext
from pathlib import Path

from django.utils.translation import to_language


def languages_in(folder: Path) -> list[tuple[str, str]]:
    """The code of each compiled catalogue, and what it calls its own language."""
    found = []
    for catalogue in sorted(folder.glob("*/LC_MESSAGES/django.mo")):
        with catalogue.open("rb") as file:
            pgettext = gettext.GNUTranslations(file).pgettext
        # Translators: The name of your own language, in that language.
        name = pgettext("this language", "English")
        found.append((to_language(catalogue.parents[1].name), name))
    return found
