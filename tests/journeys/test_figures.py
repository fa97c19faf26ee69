"""What only a browser can measure about figures: their frames, and their pages."""

import pytest
from playwright.sync_api import expect

from characters.portraits import PARTS, Figure, Portrait, Pose, body, figure_svg, things
from tests.journeys import steps
from tests.journeys.checks import assert_usable
from tests.journeys.test_table_paper import seat_heroes, texts

# Draws each picture in a wider frame, and finds those with any ink outside their own.
CLIPPED = """async (pictures) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 270, height: 292 });
  const pen = canvas.getContext("2d", { willReadFrequently: true }), clipped = [];
  for (const [name, svg] of pictures) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await image.decode();
    pen.clearRect(0, 0, 270, 292);
    pen.drawImage(image, 0, 0, 270, 292);
    pen.clearRect(20, 20, 230, 252);
    if (pen.getImageData(0, 0, 270, 292).data.some((value) => value)) clipped.push(name);
  }
  return clipped;
}"""
FRAME, WIDER = 'viewBox="-230 -490 460 504"', 'viewBox="-270 -530 540 584"'


def far_reaching():
    """The tallest, widest and shortest builds, with each part that could reach the edge."""
    looks = [{part.key: each.key} for part in (*PARTS, body.COMPANION) for each in part.options]
    yield from (look | {"build": "tall"} for look in looks)
    for build in ("mighty", "barefoot"):
        yield from ({"build": build, "held": key, "also_held": key} for key in things.THINGS)
    for outfit in body.OUTFIT.options:
        yield {"build": "stout", "outfit": outfit.key, "aid": "wheelchair"}


@pytest.mark.slow
def test_nothing_is_cut_off_by_the_frame(new_page):
    pictures = [
        (f"{look} {pose}", figure_svg(Figure(Portrait()).wearing(look), pose).replace(FRAME, WIDER))
        for look in far_reaching()
        for pose in Pose
    ]
    too_big = pictures[0][1].replace("<g ", '<g transform="scale(2)" ', 1)
    assert WIDER in too_big
    assert new_page().evaluate(CLIPPED, [*pictures, ("too big", too_big)]) == ["too big"]


def test_a_party_stands_up_from_one_page_and_a_hero_is_coloured_in_on_another(new_page):
    gm = new_page()
    steps.open_table(gm)
    names, desk = seat_heroes(gm, 6), gm.url
    steps.tap(gm, "Print stand-up figures")
    expect(gm.locator(".standee .figure")).to_have_count(12)
    assert_usable(gm)
    for paper in ("A4", "Letter"):
        [page] = texts(steps.printed(gm, paper))
        assert [name for name in names if name not in page] == []

    gm.goto(desk)
    steps.place(gm, names[0]).locator(".cue").click()
    steps.tap(gm, "Sheet", exact=True)
    steps.tap(gm, "Colour me in")
    expect(gm.locator('img[src$="/outline.svg"]')).to_be_visible()
    assert [len(steps.printed(gm, paper)) for paper in ("A4", "Letter")] == [1, 1]
