from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.models import plain
from contests.rules import patches

json_values = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=8,
)


@given(json_values, json_values)
def test_any_change_can_be_taken_back(before, after):
    made = list(patches.between({"it": before}, {"it": after}, []))
    assert patches.taken_back({"it": after}, made) == {"it": before}


@dataclass
class Record:
    one: object
    many: tuple


records = st.recursive(
    json_values,
    lambda inner: st.builds(Record, inner, st.lists(inner, max_size=3).map(tuple)),
    max_leaves=4,
)


@given(records, records)
def test_records_have_the_patches_of_their_json(before, after):
    of_json = list(patches.between(plain(before), plain(after), ["it"]))
    assert plain(list(patches.between(before, after, ["it"]))) == of_json


def test_what_is_added_to_a_list_is_not_copied():
    made = list(patches.between({"words": ["a"]}, {"words": ["a", "secret"]}, []))
    assert made == [{"path": ["words"], "length_before": 1, "length_after": 2}]


@pytest.mark.parametrize("now", [{"n": 3, "list": [1]}, {"n": 2, "list": [1, 2]}, {}])
def test_a_value_that_has_moved_on_is_left_alone(now):
    made = list(patches.between({"n": 1, "list": []}, {"n": 2, "list": [1]}, []))
    with pytest.raises(patches.Moved):
        patches.taken_back(now, made)
