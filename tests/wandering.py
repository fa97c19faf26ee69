"""Seeded wandering over whatever controls the screens offer, and comparing two copies of a page."""

import re
from collections import Counter
from difflib import unified_diff
from urllib.parse import parse_qs, urlsplit

from django.urls import resolve

from contests.live.log import PAGE
from tests.pages import buttons_on

GAMES = ["distant", "gold"]
# Chance alone seldom gets far into these, so an evening may begin in one.
OPENINGS = [("distant", "contest"), ("gold", "obstacle"), ("gold", "fight")]
# It is Hebrew so that tests/contests/live/test_isolation.py can find it on a page.
TYPED = "מלחמה"
# These end the table or shut a screen out, after which there would be little to compare.
NEVER = ("delete-table", "forget", "replace-gm-link", "replace-screen-link")
SELDOM = ("remove", "leave", "pause", "erase", "hand-over", "call-off", "end-contest")
SELDOM += ("mark-absent", "begin-evening", "cheer")
# Most of play is these, so they stay likely however often they have been tried.
OFTEN = {"throw": 8, "keep": 2, "act": 4, "aim": 4, "gm-approach": 1, "lead": 2, "undo": 1.5}
# What a browser adds to a page, and what differs with every load.
PASSING_PARTS = {"shield", "confetti", "read", "notices", "offline", "dialog", "refreshing"}
PASSING_CLASSES = {"tumbling", "htmx-request", "htmx-settling", "htmx-added"}
PASSING_ATTRIBUTES = {"data-seen", "data-stamp", "data-version", "hx-headers"}
PASSING_ATTRIBUTES |= {"open", "inert", "tabindex", "aria-pressed"}


def kind_of(address):
    """What sort of step an address is, whichever hero or roll it is about."""
    url = urlsplit(address)
    found = resolve(url.path)
    slug = found.kwargs.get("slug", "")
    return " ".join(filter(None, [found.url_name, slug, *parse_qs(url.query).keys() & {"later"}]))


def begin(gm, opening, *children):
    if opening == "contest":
        assert gm.call(*children, kind="extended").status_code == 204
    elif opening:
        assert gm.send("obstacle", goblin=1, ogre=1, fight=opening == "fight").status_code == 204


def offers_on(page, client, here):
    """Each button that posts, each link to a dialog, and each link to another page of the table."""
    for button in buttons_on(page):
        yield button.address or here, (client, button)
    for link in page.iter("a"):
        address = link.get("href", "")
        is_a_form = "hx-get" in link.attrib or address.endswith(("/settings/", "/rename/"))
        if is_a_form and address.startswith(("/tables/", "/seats/")):
            yield address, (client, None)


def answers(button, chance):
    """The form as it stands, but for some ticks, numbers and words."""
    data, groups = dict(button.data), {}
    for field in button.form.iterfind(".//*[@name]"):
        name, kind = field.get("name"), field.get("type", field.tag)
        if kind == "radio":
            groups.setdefault(name, []).append(field.get("value"))
        elif kind == "checkbox" and name != "locked" and chance.random() < 0.2:
            ticked, value = data.get(name, []), field.get("value", "on")
            data[name] = [each for each in ticked if each != value] + [value] * (
                value not in ticked
            )
        elif kind == "number" and chance.random() < 0.3:
            data[name] = chance.choice([1, 2, 3])
        elif kind in ("text", "textarea") and chance.random() < 0.7:
            data[name] = f"{TYPED}{chance.choice('אבג')}"
    for name, values in groups.items():
        if name not in data or chance.random() < 0.4:
            data[name] = chance.choice(values)
    return data


class Wanderer:
    """Prefers controls that have just appeared, which lead deep into play, and untried kinds."""

    def __init__(self, chance):
        self.chance, self.taken, self.known = chance, [], set()

    def choose(self, offers):
        """Each offer is a pair of an address and anything else. Returns one, or None."""
        kinds = [kind_of(address) for address, _ in offers]
        sharing, tried = Counter(kinds), Counter(self.taken)

        def weight(address, kind):
            if kind.startswith(NEVER):
                return 0
            if kind == "resume":
                return 100
            seldom = 0.1 if any(word in kind for word in SELDOM) else 1
            freshness = OFTEN.get(kind, 1 / (1 + tried[kind]))
            return seldom * freshness * (1 if address in self.known else 6) / sharing[kind]

        weights = [weight(address, kind) for (address, _), kind in zip(offers, kinds, strict=True)]
        if not any(weights):
            return None
        (place,) = self.chance.choices(range(len(offers)), weights)
        self.taken.append(kinds[place])
        return offers[place]

    def note(self, offers):
        """About half of what is new stays new for another step."""
        addresses = dict.fromkeys(address for address, _ in offers)
        self.known = {
            each for each in addresses if each in self.known or self.chance.random() < 0.4
        }


def outline(page, without):
    """A parsed page as lines, without what may rightly differ between two copies of it."""
    # An open screen keeps old lines that a fresh one leaves to "Older days".
    older = {*page.findall(".//*[@data-line]")[PAGE:]}
    older |= {day for day in page.iterfind(".//*[@data-day]") if {*day.iter("li")} <= older}

    def lines(element):
        classes = set(element.get("class", "").split())
        if element in older or classes & PASSING_PARTS or element.get("id") == "announcer":
            return
        if element.get("name") in ("csrfmiddlewaretoken", "once", "seen", "time_zone"):
            return
        # The notes change their fields' values, which markup does not show.
        if without(element) or "data-notes" in element.attrib:
            return
        if "data-presence" in element.attrib:
            yield f"<presence {element.get('data-presence')}>"
            return
        marks = element.attrib | {"class": " ".join(sorted(classes - PASSING_CLASSES))}
        kept = sorted(each for each in marks.items() if each[0] not in PASSING_ATTRIBUTES)
        yield f"<{element.tag} {' '.join(f'{name}={value}' for name, value in kept)}>"
        yield element.text or ""
        for child in element:
            yield from lines(child)
            yield child.tail or ""

    parts = [*lines(page.find(".//title")), *lines(page.find(".//body"))]
    return [line for each in parts if (line := re.sub(r"\s+", " ", each).strip())]


def differences(left_open, fresh, without=lambda element: False):
    outlines = (outline(left_open, without), outline(fresh, without))
    return "\n".join(unified_diff(*outlines, "left open", "fresh", lineterm=""))
