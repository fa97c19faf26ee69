"""Wherever a screen shows what someone typed, it stands apart, and a name is not translated."""

import re
from random import Random

import pytest

from tests.contests.live.test_any_steps import NAMES, open_screens, take_a_step
from tests.wandering import GAMES, OPENINGS, Wanderer

HEBREW = re.compile("[א-ת]+")
# These can hold no markup, and their text stands alone.
PLAIN = ("option", "textarea")


def faults_in(element, untranslated=False):
    untranslated = untranslated or element.get("translate") == "no"
    if marked_up := [value for value in element.attrib.values() if "<bdi" in value]:
        yield f"markup in an attribute: {marked_up}"
    texts = [each for each in (element.text, *(child.tail for child in element)) if each]
    own = re.sub("\u2068.*?\u2069", "", " ".join(" ".join(texts).split()))
    if "<bdi" in own:
        yield f"markup shown as text: {own}"
    elif element.tag == "title":
        if HEBREW.search(own):
            yield f"not isolated in the title: {own}"
    elif HEBREW.search(own) and element.tag not in PLAIN:
        where = f"<{element.tag} class={element.get('class')}> {own}"
        if element.tag != "bdi" and (len(element) or not HEBREW.fullmatch(own)):
            yield f"not isolated: {where}"
        elif own in NAMES and not untranslated:
            yield f"open to translation: {where}"
    for child in element:
        yield from faults_in(child, untranslated)


def faults_of_an_evening(game, seed, steps, opening=None):
    screens, wanderer, found = open_screens(game, opening), Wanderer(Random(seed)), set()
    for _ in range(steps):
        replies = list(take_a_step(screens, wanderer))
        for screen in screens:
            screen.poll()
        for page in (*replies, *(screen.page for screen in screens)):
            found.update(faults_in(page))
    desk = screens[0]
    for path in ("story/", "paper/", "fair-dice/", "settings/"):
        desk.show(desk.fresh(desk.address + path))
        found.update(faults_in(desk.page))
    return sorted(found)


@pytest.mark.parametrize("game", GAMES)
def test_hebrew_names_and_words_keep_their_places_on_every_screen(db, dice, game):
    assert not (found := faults_of_an_evening(game, seed=0, steps=15)), "\n".join(found)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "opening"), OPENINGS)
def test_they_do_so_all_evening(db, dice, game, opening):
    assert not (found := faults_of_an_evening(game, 1, 50, opening)), "\n".join(found)
