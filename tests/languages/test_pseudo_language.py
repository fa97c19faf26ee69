"""A tour of every screen in a pseudo-language, with Hebrew for whatever people type.

The language is added as any other would be, by a catalogue alone.
"""

import re
from itertools import product
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import Resolver404, resolve, reverse
from django.utils import translation

from characters.site import hosts
from config.catalogues import languages_in
from config.folder import DataFolder
from contests.bookshelf.records import shipped
from contests.engine.games import GAMES as TABLE_GAMES
from tests.contests.games.gold_glory.kit import GoldGM
from tests.contests.live.test_any_steps import NAMES, open_screens, take_a_step
from tests.contests.storybook.kit import Reader
from tests.kit import GM, Person
from tests.languages.kit import PSEUDO, write_pseudo_catalogue
from tests.pages import buttons_on, parse
from tests.test_who_may import Evening, routes
from tests.wandering import GAMES, OPENINGS, Wanderer, answers

SPOKEN = ["aria-label", "alt", "title", "placeholder", "data-say", "data-announce", "data-words"]
SPOKEN += ["data-on", "data-done", "data-here-words", "data-away-words", "hx-confirm"]
# Names, addresses and codes are the same in any language. The last is our tests' own table.
THE_SAME = re.compile(
    r"Hearthroll|A Distant Inheritance|Gold & Glory|English|https?://\S+|/\S+"
    r"|\b[A-Z0-9]{2,}\b|The Old Mill"
)
# The words that tests/test_who_may.py types, and the id of its scene.
TYPED_THERE = re.compile("Pip|Wren|Moss|Fern|Lark|Tame a snail|Find the ring|“start”")


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    write_pseudo_catalogue(root := tmp_path_factory.mktemp("pseudo"))
    return root / "locale"


@pytest.fixture(autouse=True)
def in_pseudo(db, settings, locale, monkeypatch):
    settings.LOCALE_PATHS = [locale]
    settings.LANGUAGES = [settings.LANGUAGES[0], *languages_in(locale)]
    begin = Person.__init__

    def begin_in_pseudo(person):
        begin(person)
        person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = PSEUDO

    monkeypatch.setattr(Person, "__init__", begin_in_pseudo)
    # Some heroes are made with no request, and their names are spun too.
    with translation.override(PSEUDO):
        yield


def english_in(element):
    # The editor offers every language that Django knows, each under its own name.
    if element.tag in ("code", "kbd") or (element.tag, element.get("name")) == (
        "select",
        "language",
    ):
        return
    typed = (
        [element.get("value")] if element.get("type") == "text" or element.tag == "datalist" else []
    )
    texts = [element.text, *(child.tail for child in element), *map(element.get, SPOKEN), *typed]
    for text in filter(None, texts):
        if re.search("[A-Za-z]{2}", THE_SAME.sub("", text)):
            yield " ".join(text.split())
    for child in element:
        yield from english_in(child)


class Tour:
    def __init__(self):
        self.english, self.kinds = set(), set()

    def look(self, page, where=""):
        self.english.update(f"{text} ({where})" for text in english_in(page))
        return page

    def visit(self, client, address):
        reply = client.get(address, follow=True)
        is_a_page = reply.get("Content-Type", "").startswith("text/html")
        return self.look(parse(reply.text if is_a_page else ""), address)

    def crawl(self, client, *addresses):
        """Follows one link of each kind, wherever it leads."""
        waiting = list(addresses)
        while waiting:
            for link in self.visit(client, waiting.pop()).iter():
                address = link.get("hx-get") or (link.get("href", "") if link.tag == "a" else "")
                if (kind := kind_of(address)) and (client, kind) not in self.kinds:
                    self.kinds.add((client, kind))
                    waiting.append(address)

    def press(self, client, button, here, data):
        reply = client.post(button.address or here, data, follow=True)
        self.look(parse(reply.text), f"{button.label} at {here}")
        return reply.request["PATH_INFO"]

    def check(self):
        assert not self.english, "\n".join(sorted(self.english))


def kind_of(address):
    url = urlsplit(address)
    try:
        found = resolve(url.path)
    except Resolver404:
        return None
    parts = (found.kwargs.get(name) for name in ("slug", "game"))
    return (
        url.path.startswith("/")
        and not url.netloc
        and (found.url_name, *parts, *parse_qs(url.query))
    )


def test_the_tour_notices_unmarked_text():
    page = parse('<p title="Shh">Ηελλο <b>Pip</b> Hearthroll</p><input type="text" value="Hi">')
    assert list(english_in(page)) == ["Shh", "Pip", "Hi"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_a_hero_is_built_and_grows_with_no_english(game, seed):
    tour, child, chance = Tour(), Person(), Random(seed)
    here = child.post("new-hero", game=game).url
    for step in range(60):
        page = tour.visit(child.client, here)
        offered = buttons_on(page.find(".//main"))
        buttons = [b for b in offered if not re.search("delete|surprise|forget", b.address)]
        if step == 30:
            here = child.post("hero-surprise", here.split("/")[2]).url or here
        elif step > 30 and step % 3 == 0:
            tabs = [
                a.get("href") for a in page.iterfind(".//nav//a") if "/heroes/" in a.get("href")
            ]
            here = chance.choice(tabs or [here])
        elif buttons:
            button = chance.choice(buttons)
            went = tour.press(child.client, button, here, answers(button, chance))
            here = went if child.client.get(went).status_code == 200 else here
    tour.crawl(child.client, here)
    tour.check()


@pytest.mark.parametrize(("game", "opening"), [*((game, None) for game in GAMES), *OPENINGS])
@pytest.mark.slow
def test_an_evening_has_no_english(game, opening):
    tour, screens, wanderer = Tour(), open_screens(game, opening), Wanderer(Random(2))
    for _ in range(50):
        for page in take_a_step(screens, wanderer):
            tour.look(page, wanderer.taken[-1])
        for screen in screens:
            screen.poll()
            tour.look(screen.page, screen.address)
    tour.visit(screens[0].client, f"{screens[0].address}story/")
    tour.check()


@pytest.mark.parametrize("adventure", [book.adventure for book in shipped()], ids=lambda a: a.key)
def test_a_story_with_no_gm_has_no_english(adventure):
    tour, reader, chance = Tour(), Reader(), Random(adventure.key)
    reader.begin(adventure.key, *reader.new_heroes(adventure.game, 2))
    for _ in range(300):
        page = tour.visit(reader.client, reverse("storybook", args=[reader.key]))
        if reader.scene is None:
            break
        buttons = list(buttons_on(page.find(".//*[@data-region='up']")))
        button = chance.choice([buttons[0], buttons[0], chance.choice(buttons)])
        tour.look(parse(reader.press(button).text), button.label)
    assert reader.scene is None
    for route in ("storybook-book", "storybook-menu"):
        tour.visit(reader.client, reverse(route, args=[reader.key]))
    tour.visit(reader.client, reverse("read-adventure", args=[adventure.key]))
    tour.check()


@pytest.mark.slow
def test_every_link_leads_to_no_english():
    tour = Tour()
    for game in GAMES:
        gm, lost, waiting = GM(game), Person(), Reader()
        gm.post("host-link", hosts.code())
        child = gm.seat_child(NAMES[0])
        waiting.post("invite-ask", gm.table.invite, hero=waiting.new_heroes(game)[0].key)
        gm.act("load-adventure")
        gm.act("start-prepared", gm.table.prepared.first().pk)
        gm.post("write-adventure", game=game, spin="yes")
        gm.post("copy-adventure", TABLE_GAMES[game].scenes.shipped[0].key)
        knock = lost.post("invite-knock", gm.table.invite).url
        invite = reverse("invite", args=[gm.table.invite])
        tour.crawl(gm.client, "/", reverse("table", args=[gm.key]))
        tour.crawl(child.client, "/", invite, reverse("seat", args=[child.key]))
        tour.crawl(waiting.client, "/")
        tour.visit(lost.client, knock)
        tour.visit(lost.client, "/heroes/nobodyatall0/")
    tour.check()


@pytest.mark.slow
@pytest.mark.parametrize("host", [GM, GoldGM])
def test_every_route_answers_with_no_english(host, monkeypatch):
    """A bare POST is mostly refused, so this reads the refusals too."""
    monkeypatch.setattr(DataFolder, "replace_host_code", lambda folder: None)
    tour, evening = Tour(), Evening(host)
    for route, parts in routes():
        address = evening.address(route, parts)
        for who, method in product(["player", "waiting child", "GM", "host"], ["GET", "POST"]):
            reply = evening.visit(who, method, address)
            if reply.get("Content-Type", "").startswith("text/html"):
                tour.look(parse(TYPED_THERE.sub("", reply.text)), f"{method} {route}")
    tour.check()
