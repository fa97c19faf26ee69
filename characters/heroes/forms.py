from django.utils.translation import gettext_lazy

from characters.rules import words
from characters.site.forms import Form, WordsField


def name_field() -> WordsField:
    return WordsField(
        label=gettext_lazy("Name"),
        what=gettext_lazy("A name"),
        limit=words.NAME_LIMIT,
        help_text=gettext_lazy("Make one up. Do not use your real name."),
    )


class RenameForm(Form):
    name = name_field()
