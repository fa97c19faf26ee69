"""Draws a whole figure.

Clothes, in art/outfit/ and art/armour/, are paths without arcs, drawn for the middle build: the
neck is at (0, 0), the hips at y=100 and the ground at y=190. Their points are moved to fit each
build, and to sit down. MAIN and TRIM stand in for the wearer's colours. A point is a complex
number, x + yj.
"""

import re
from dataclasses import dataclass

from characters.portraits import adventurer, costume, drawing, things
from characters.portraits.adventurer import INK
from characters.portraits.body import CLOTHES_COLOUR, TRIM_COLOUR
from characters.portraits.figure import Figure, Pose, check_figure
from characters.portraits.parts import SKIN
from characters.portraits.paths import reshaped

# Every figure has the same frame, with the ground at y=0, so that a party stands in line.
VIEW_BOX = "-230 -490 460 504"
MAIN, TRIM = "#2f6fb5", "#ffcc33"
CREAM, STEEL, LEATHER, DARK = "#fff8ea", "#c3cddb", "#83502b", "#57507a"
LINE = 4
HIPS, GROUND, CHAIR_SEAT = 100, 190, -92

# Width and height, beside the middle build.
BUILDS = {
    "middle": (1, 1),
    "small": (0.9, 0.8),
    "tall": (0.9, 1.17),
    "mighty": (1.35, 1.12),
    "stout": (1.4, 0.8),
    "barefoot": (1, 0.68),
}
# Sleeves and trousers, for the outfits that have other than MAIN and DARK.
LIMBS = {
    "royal": (MAIN, CREAM),
    "cloak": (TRIM, DARK),
    "ranger": (TRIM, LEATHER),
    "tabard": (STEEL, STEEL),
    "explorer": (MAIN, "#f0d9a8"),
    "minstrel": (TRIM, MAIN),
    "sailor": (CREAM, MAIN),
    "jerkin": (CREAM, DARK),
    "overalls": (TRIM, MAIN),
    "furs": ("currentColor", LEATHER),
    "wrap": (MAIN, MAIN),
}
# From the shoulder on the right: the elbow and the hand. Then how far a held thing leans out.
ARMS = {
    Pose.STAND: (16 + 46j, 58 + 36j, 14),
    Pose.CHEER: (66 + 14j, 90 - 34j, 10),
    Pose.OOPS: (30 + 48j, 74 + 14j, 20),
}
HANGING_ARM = (26 + 24j, 24 + 62j, 0)
# The face, if it is not the hero's own, and the tilt of the head.
HEADS = {
    Pose.STAND: (None, 0),
    Pose.CHEER: (adventurer.CHEERING, -4),
    Pose.OOPS: (adventurer.OOPS, 7),
}


def figure_svg(figure: Figure, pose: Pose = Pose.STAND, outline: bool = False) -> str:
    """With `outline`, it is black lines on white, to colour in."""
    check_figure(figure)
    colours = {
        MAIN: figure.body.option(CLOTHES_COLOUR).swatch,
        TRIM: figure.body.option(TRIM_COLOUR).swatch,
    }
    shapes = "".join(_Drawing(figure, pose, colours).layers())
    skin = figure.head.option(SKIN).swatch
    picture = costume.framed(f'<g color="{skin}">{shapes}</g>', VIEW_BOX)
    return costume.line_art(picture) if outline else picture


@dataclass(frozen=True)
class _Drawing:
    figure: Figure
    pose: Pose
    colours: dict[str, str]

    def layers(self) -> list[str]:
        """From the back forwards."""
        body, head = self.figure.body, self.figure.head
        face, _tilt = HEADS[self.pose]
        behind = [
            self._piece(f"aid/{body.aid}.back"),
            self._clothes(f"outfit/{body.outfit}.back") if not self.sits else "",
            self._legs(),
        ]
        clothes = [
            self._arm(1),
            self._arm(-1),
            self._clothes(f"outfit/{body.outfit}"),
            self._clothes(f"armour/{body.armour_look}"),
            self._clothes(f"armour/{body.armour_look}.over"),
            self._piece(f"aid/{body.aid}"),
        ]
        return [
            '<ellipse rx="110" ry="12" fill="#000" opacity=".15"/>',
            self._on_neck(drawing.hair_behind(head)),
            self._inked("".join(behind + clothes)),
            self._on_neck(drawing.head(head, face or adventurer.FACES[head.face])),
            self._inked(self._companion() + self._hand(1) + self._hand(-1)),
            f'<g transform="translate(0 {self._fit(0j).imag:.0f})">{self._marks()}</g>',
        ]

    @property
    def sits(self) -> bool:
        return self.figure.body.aid == "wheelchair"

    def _fit(self, point: complex) -> complex:
        """Where a point of the clothes' drawing lies on this figure."""
        width, height = BUILDS[self.figure.body.build]
        if not self.sits:
            return complex(point.real * width, (point.imag - GROUND) * height)
        # What hangs below the hips lies over the knees.
        lap = max(0, point.imag - HIPS)
        x = point.real * width * (1 - lap / 160) - lap * 0.7
        return complex(x, CHAIR_SEAT + (point.imag - lap - HIPS) * height + lap * 0.6)

    def _inked(self, shapes: str) -> str:
        shapes = re.sub(f"{MAIN}|{TRIM}", lambda found: self.colours[found[0]], shapes)
        return f'<g stroke="{INK}">{shapes}</g>'

    def _piece(self, name: str) -> str:
        return costume.drawn(name, LINE)

    def _clothes(self, name: str) -> str:
        paths = re.compile(r'(?<= d=")[^"]*')
        return paths.sub(lambda path: reshaped(path[0], self._fit), self._piece(name))

    def _on_neck(self, shapes: str) -> str:
        place = f"translate(0 {self._fit(0j).imag:.0f})rotate({HEADS[self.pose][1]})"
        return shapes and f'<g transform="{place}scale(.37)translate(-372 -598)">{shapes}</g>'

    def _legs(self) -> str:
        body = self.figure.body
        trousers = LIMBS.get(body.outfit, (MAIN, DARK))[1]
        width = 16 + 8 * BUILDS[body.build][0]
        shapes = ""
        for side in (-1, 1):
            if self.sits:
                foot = complex(-66 + 14 * side, -20)
                leg = f"M0 {CHAIR_SEAT - 4}H{foot.real + 6:.0f}L{_at(foot - 20j)}"
            else:
                foot = self._fit(complex(24 * side, GROUND))
                leg = f"M{_at(self._fit(complex(20 * side, HIPS)))}L{_at(foot - 22j)}"
            shapes += _limb(leg, trousers, width) + self._foot(foot, -1 if self.sits else side)
        return shapes

    def _foot(self, heel: complex, side: int) -> str:
        is_bare = self.figure.body.build == "barefoot"
        shape = f"M{_at(heel - 14 * side)}v-26h{27 * side}v8q{22 * side} 2 {20 * side} 18z"
        toes = f"m{33 * side} 0v-6m{7 * side} 6v-5" if is_bare else ""
        return f'<path d="{shape}{toes}" fill="{"currentColor" if is_bare else LEATHER}"/>'

    def _holds(self, side: int) -> str:
        """Side -1 is on the left of the picture."""
        body = self.figure.body
        return body.held if side < 0 else "stick" if body.aid == "stick" else body.also_held

    def _joints(self, side: int) -> tuple[complex, complex, complex, float]:
        """The shoulder, elbow and hand, and the lean of what is held."""
        holds = self._holds(side)
        hangs = holds == "stick" or (holds == "none" and self.pose == Pose.STAND)
        elbow, hand, lean = HANGING_ARM if hangs else ARMS[self.pose]
        shoulder = self._fit(complex(33 * side, 22))
        elbow, hand = (shoulder + complex(each.real * side, each.imag) for each in (elbow, hand))
        return shoulder, elbow, hand + (14 if holds == "stick" else 0), lean * side

    def _arm(self, side: int) -> str:
        body = self.figure.body
        shoulder, elbow, hand, _lean = self._joints(side)
        sleeve = LIMBS.get(body.outfit, (MAIN, DARK))[0]
        sleeve = STEEL if body.armour_look in ("medium", "heavy") else sleeve
        width = 11 + 9 * BUILDS[body.build][0]
        return _limb(f"M{_at(shoulder)}Q{_at(elbow)} {_at(hand)}", sleeve, width)

    def _hand(self, side: int) -> str:
        _shoulder, _elbow, hand, lean = self._joints(side)
        key, held = self._holds(side), ""
        if key == "stick":
            held = _limb(f"M{_at(hand - 14 + 6j)}q6-20 22-4V-5", LEATHER, 7)
        elif key != "none":
            thing = things.THINGS[key]
            size = min(thing.scale, 0.8) if thing in things.ANIMALS else thing.scale
            # A picture is drawn for the hand on the left, and mirrored for the other.
            held = _placed(thing, hand, size, lean if thing.is_long else 0, mirrored=side > 0)
        fist = f'<circle cx="{hand.real:.0f}" cy="{hand.imag:.0f}" r="13" fill="currentColor"/>'
        return held + fist

    def _companion(self) -> str:
        animal = things.THINGS.get(self.figure.body.companion)
        return _placed(animal, 162 + 4j, animal.scale) if animal else ""

    def _marks(self) -> str:
        """Sparkles for a cheer, and a drop of sweat for an oops."""
        return self._piece(f"pose/{self.pose}")


def _at(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def _limb(path: str, colour: str, width: float) -> str:
    outline = f'<path d="{path}" stroke-width="{width + 2 * LINE:.0f}"/>'
    return f'{outline}<path d="{path}" stroke="{colour}" stroke-width="{width:.0f}"/>'


def _placed(
    thing: things.Thing, place: complex, size: float, lean: float = 0, *, mirrored: bool = False
) -> str:
    turned = f"rotate({lean})scale({-size if mirrored else size} {size})"
    moved = f"translate({_at(place)}){turned}translate({_at(-complex(*thing.grip))})"
    return f'<g transform="{moved}">{things.shapes(thing.key, round(3.6 / size, 1))}</g>'
