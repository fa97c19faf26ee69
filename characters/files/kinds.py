"""What the reader must know of one kind of file, and the record of the hero file."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import Field, dataclass
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters.files.format import FORMAT, VERSION, is_optional
from characters.files.names import known_names


@dataclass(frozen=True, kw_only=True)
class FileKind:
    format: str
    version: int
    # The names that a part may hold, by their folded spellings. Free text has none.
    known_names: Callable[[str], Mapping[str, str]]
    # Parts in which a name that we do not know is left for a later check.
    checked_later: Collection[str] = ()
    is_optional: Callable[[object, Field[Any]], bool]

    not_ours: str | Promise
    too_big: str | Promise
    too_many_parts: str | Promise
    is_empty: str | Promise
    is_picture: str | Promise
    is_zip: str | Promise
    text_before: str | Promise
    text_after: str | Promise
    no_such_version: str | Promise


HERO = FileKind(
    format=FORMAT,
    version=VERSION,
    known_names=known_names,
    is_optional=is_optional,
    not_ours=_("This is not a Hearthroll hero. Pick the file from “Save a copy”."),
    too_big=_("This file is too big. A hero file is under %d MB."),
    too_many_parts=_("This file has far too many parts to be a hero."),
    is_empty=_("This file is empty. Save a new copy of your hero."),
    is_picture=_("This is a picture, not a hero file."),
    is_zip=_("This is a zip or a Word file. If it is a zip, open it and pick one hero inside."),
    text_before=_("This file has more text before the hero."),
    text_after=_("This file has more text after the hero, on line %d."),
    no_such_version=_("There is no version %d of the hero file."),
)
