"""A hero at every limit at once, in letters of four bytes that do not compress, still travels."""

from dataclasses import replace
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters import files
from characters.files.format import MOST_BYTES
from characters.models import Hero
from characters.rules.distant import checks
from characters.rules.distant.choices import NamedItem
from characters.rules.distant.hero import Complication, Grant
from characters.rules.distant.traits import Talent, Trait
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.awards import TITLE_LIMIT, Awards, Goal, GoalState
from characters.rules.gold_glory.hero import Hero as GoldSheet
from characters.rules.gold_glory.ledger import OPENING, Kind, Line
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.refusal import Refused
from characters.rules.words import NAME_LIMIT, PHRASE_LIMIT, SENTENCE_LIMIT
from tests.characters.files.samples import baker, send, unsaved
from tests.kit import text_of

CHANCE = Random(1)
WIDEST = [*map(chr, range(0x20000, 0x2A6D0))]


def widest(limit=PHRASE_LIMIT):
    return "".join(CHANCE.choices(WIDEST, k=limit))


def distant():
    sheet = baker()
    talents = [
        Grant(talent=Talent(Trait.PERCEPTION, widest(), widest(SENTENCE_LIMIT)))
        for _ in range(checks.MOST_GRANTED_TALENTS)
    ]
    items = [Grant(item=NamedItem(widest(), widest())) for _ in range(checks.MOST_GRANTED_ITEMS)]
    complications = [
        Complication(Trait.PERCEPTION, widest(), mended=place >= checks.MOST_OPEN_COMPLICATIONS)
        for place in range(checks.MOST_COMPLICATIONS)
    ]
    grants = (sheet.grants[0], *talents, *items)
    return replace(sheet, grants=grants, complications=tuple(complications))


def gold():
    def goal():
        things = tuple(widest() for _ in range(numbers.MOST_GOAL_THINGS))
        awards = Awards(numbers.MOST_GOAL_GOLD, numbers.MOST_GOAL_GLORY, things)
        return Goal(widest(TITLE_LIMIT), awards, GoalState.GIVEN_UP)

    paid = [goal() for _ in range(numbers.MOST_LINES - 1)]
    lines = [Line(Kind.AWARD, words=e.title, self_given=True, **vars(e.awards)) for e in paid]
    goals = tuple(goal() for _ in range(numbers.MOST_GOALS))
    return GoldSheet(READY_MADE["knight"].choices, ledger=(OPENING, *lines), goals=goals)


@pytest.mark.parametrize("largest", [distant, pytest.param(gold, marks=pytest.mark.slow)])
def test_the_largest_hero_fits_in_a_file(largest):
    hero = unsaved(largest(), widest(NAME_LIMIT))
    content = files.to_bytes(hero).replace(b"\n", b"\r\n")
    assert files.from_bytes(content)[0].sheet == hero.sheet


@pytest.mark.slow
def test_the_largest_hero_is_saved_and_loaded_as_a_second_copy(child):
    hero = child.make_hero(widest(NAME_LIMIT), "gold", gold())
    asked = send(child.client, child.get("hero-copy", hero.key).content)
    assert "You have this hero already" in text_of(asked)
    child.post("load-hero-again", **asked.context["form"].initial)
    assert Hero.objects.exclude(pk=hero.pk).get().sheet == hero.sheet


def test_only_a_hero_file_may_be_that_big(child, hero):
    def sent(size, *route):
        return child.post(*route, file=SimpleUploadedFile("hero.json", b" " * size))

    assert "is empty" in text_of(sent(MOST_BYTES, "load-hero"))
    assert "too big. A hero file is under 10 MB" in text_of(sent(MOST_BYTES + 1, "load-hero"))
    assert sent(11_000_000, "load-hero").status_code == 413
    assert sent(3_000_000, "hero-rename", hero.key).status_code == 413


@pytest.mark.parametrize("part", [b"0,", b"{},", b"[],", b'"",'])
def test_a_file_of_tiny_parts_is_refused_before_they_are_built(part):
    with pytest.raises(Refused, match="far too many parts"):
        files.from_bytes(b'{"sheet": [' + part * 500_000 + b"0]}")
