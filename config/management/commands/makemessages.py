"""Django's command, taught the rules' own marks and the six adventures. It needs GNU gettext."""

import json
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.commands import makemessages

from contests.rules.adventures.shape import Adventure
from contests.rules.adventures.translating import passages

# Only the product's own pages are translated, and not its tests, docs or benchmarks.
_LEFT_OUT = ["benchmarks", "docs", "static", "tests", "robots.txt"]


class AdventureOrSource(makemessages.BuildFile):
    """xgettext cannot read JSON, so an adventure is shown to it as Python, as a template is."""

    @property
    def is_adventure(self) -> bool:
        return self.path.endswith(".json")

    @property
    def is_templatized(self) -> bool:
        return not self.path.endswith(".py")

    def preprocess(self) -> None:
        if not self.is_adventure:
            return super().preprocess()
        adventure = msgspec.json.decode(Path(self.path).read_bytes(), type=Adventure)
        calls = (
            f"# Translators: {part}, {limit} letters at most\n"
            f"gettext({json.dumps(text, ensure_ascii=False)})\n"
            for part, text, limit in passages(adventure)
        )
        Path(self.work_path).write_text("".join(calls), encoding="utf-8")
        return None


class Command(makemessages.Command):
    build_file_class = AdventureOrSource
    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *("--keyword=N_", "--keyword=Text:1,1t", "--keyword=Text:1,2c,2t"),
    ]
    # A guess at a changed message would be wrong more often than right.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        """With no line numbers or wrapping, a catalogue changes only when its messages do."""
        ours = {"extensions": ["html", "py", "json"], "ignore_patterns": _LEFT_OUT}
        tidy = {"add_location": "file", "no_wrap": True, "no_obsolete": True}
        super().handle(*args, **options | ours | tidy)
