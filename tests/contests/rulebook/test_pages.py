import re

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils.html import strip_tags

from benchmarks.reading import template_texts
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from contests.engine.games import GAMES
from contests.rules.distant import bands, extended, judging, pools
from contests.rules.gold_glory import numbers as table_numbers

PAGES = settings.ASSETS_DIR / "templates" / "contests"
URLS = [
    *(f"/rules/{game}/{slug}/" for game in GAMES for slug in GAMES[game].rulebook.chapters),
    *(f"/rules/{game}/{leaf}/" for game in GAMES for leaf in ("blank-sheet", "reminder")),
]


def words_of(client, path):
    return " ".join(strip_tags(client.get(f"/rules/{path}/").text).split())


@pytest.mark.parametrize("url", URLS)
def test_every_number_that_a_page_asks_for_is_there(client, url, settings):
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [
        engine | {"OPTIONS": engine["OPTIONS"] | {"string_if_invalid": "NO-SUCH-NUMBER"}}
    ]
    page = client.get(url)
    assert page.status_code == 200
    assert "NO-SUCH-NUMBER" not in page.text


def test_no_rule_page_writes_a_figure_of_its_own():
    sources = [path.read_text(encoding="utf-8") for path in PAGES.glob("**/rulebook/**/*.html")]
    texts = [text for source in sources for text in template_texts(source)]
    assert len(texts) > 200
    assert [text for text in texts if re.search(r"\d", re.sub(r"\(20\d\d\)", "", text))] == []


@pytest.mark.parametrize(
    ("module", "name", "value", "path", "rule", "example"),
    [
        (judging, "COMPLICATION_BOOST", 7, "distant/complications", "add 7 and", "+ 7 = 15"),
        (pools, "SPARE_DIE", -3, "distant/rolling", "takes 3 off", "from 20 to 14"),
        (numbers, "BASE_CONSTITUTION", 6, "gold/armour", "carry 6 tokens", "After 30 turns"),
        (table_numbers, "THREAT_PER_GUARD", 1, "gold/fights", "Guard 6", "wolf has Guard 2"),
    ],
)
def test_a_changed_rule_changes_its_page_and_its_worked_example(
    client, monkeypatch, module, name, value, path, rule, example
):
    before = words_of(client, path)
    monkeypatch.setattr(module, name, value)
    after = words_of(client, path)
    for words in (rule, example):
        assert words in after
        assert words not in before


def test_the_ladder_names_the_band_that_play_gives_for_every_margin(client):
    rung = r"((?:[A-Z]\w+ )?(?i:success|miss)) (\d+) (?:to (\d+)|or more) (over|under)"
    on_page = {}
    for label, near, far, side in re.findall(rung, words_of(client, "distant/results")):
        for distance in range(int(near), int(far or 30) + 1):
            on_page[distance if side == "over" else -distance] = label
    assert on_page == {margin: bands.band_for(margin).label for margin in range(-30, 31)}


@pytest.mark.parametrize("band", bands.Band)
def test_the_contest_chart_says_what_play_does(client, band):
    after = extended.begin(20).after(band)
    if after.ending:
        expected = "You win now" if after.ending.won else "You lose now"
    else:
        expected = f"{after.standing - 20:+d}{', next roll only' if after.shift else ' '}"
    assert f"{band.label} {expected}" in words_of(client, "distant/contests")


def test_every_move_and_every_price_is_listed(client):
    heroes, gear = words_of(client, "gold/heroes"), words_of(client, "gold/gear")
    assert all(f"{move.name}." in heroes for move in MOVES.values())
    for item in GEAR.values():
        line = f"{item.category}. {item.line}" if item.category else item.line
        named = "It costs" if item.kind == "kit" else f"{item.name} {line}"
        assert f"{named} {item.price} Gold" in gear


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_pages_lead_to_the_paper_and_say_which_rules_are_ours(client, game):
    for url in (reverse("rules"), reverse("rulebook", args=[game])):
        page = client.get(url).text
        assert reverse("blank-sheet", args=[game]) in page
        assert reverse("rules-reminder", args=[game]) in page
    assert "Ours" in words_of(client, f"{game}/grown-ups")


@pytest.mark.parametrize("path", ["chess", "gold/contests", "gold/blank", "chess/reminder"])
def test_there_is_no_other_game_or_chapter(client, path):
    assert client.get(f"/rules/{path}/").status_code == 404


@pytest.mark.parametrize(
    ("chapter", "latest", "older"),
    [
        ("rolling", "Most of the time it is 1.", "starts at 1 hit, not 2"),
        ("goals", "A worthy goal gives 100 Gold and", "100 Gold, not 60"),
        ("goals", "A skill rank4 × the new rank", "4 × the new rank, not 2 ×"),
        ("fights", "Threat 6, Endurance 36", "not Threat × 3"),
        ("fights", "You need its Guard and 1 more", "You can talk a foe round"),
        ("obstacles", "That can stop all of it", "used to leave Threat × 1"),
        ("armour", "After 24 turns", "every 3 turns, not 1"),
        ("reminder", "A skill rank4 × the new rank", "a skill costs 2 × the new rank"),
    ],
)
def test_gold_and_glory_gives_the_latest_numbers_and_warns_an_older_table(
    client, chapter, latest, older
):
    words = words_of(client, f"gold/{chapter}")
    assert latest in words and older in words
