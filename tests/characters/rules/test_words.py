import pytest

from characters.rules import words
from characters.rules.refusal import Refused

BLANKS = ["\u3164", "\u115f\u1160", "\uffa0 \u3164", "\u2800\u2800", "\u200b\u3164\u0301", "\ufffc"]


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_words_with_nothing_to_see_cannot_be_typed_but_may_be_stored(blank):
    with pytest.raises(Refused, match="A name needs some words"):
        words.typed(blank, "A name")
    assert words.checked(blank, "A name") == blank


@pytest.mark.parametrize(
    "text", ["민준", "⠏⠊⠏", "🐉", "?", "7", "Pip\u3164", "می\u200cرم"], ids=ascii
)
def test_one_sign_to_see_is_enough(text):
    assert words.typed(text, "A name") == text
