"""A redraw leaves the keyboard where it was, so that Enter does what was meant."""

import pytest
from playwright.sync_api import expect

from tests.journeys import steps


@pytest.mark.parametrize("control", ["Call a roll", "Cancel", "Enter dice"])
def test_a_childs_tap_does_not_move_the_gms_keyboard(new_page, control):
    gm, child = (new_page(reduced_motion="reduce") for _ in range(2))
    name = steps.join(gm, child, steps.open_table(gm))
    steps.call(gm, name, with_a_choice=True)
    place = steps.place(gm, name)
    place.get_by_text(control).focus()

    steps.post(child, f"{child.url}idea/", what="athletics")

    expect(place).to_contain_text("Wants to try")
    expect(place.get_by_text(control)).to_be_focused()
