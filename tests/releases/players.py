"""People who know a table only by its routes and its pages, and so can play at any release's."""

import re

from django.urls import reverse

from characters import files
from characters.models import Hero, plain
from characters.portraits import Portrait
from tests.pages import buttons_on, parse, words_in
from tests.people import Visitor, key_in

HTMX = {"HX-Request": "true"}


def changed(response):
    """A tap that is refused, or that comes too late, is answered with no event number."""
    assert "X-Number" in response.headers, (response.status_code, words_in(parse(response.text)))
    return response


class Player(Visitor):
    home = "seat"

    def page(self, route=None, *args, query=""):
        address = reverse(route or self.home, args=[self.key, *args])
        response = self.request("GET", f"{address}?{query}")
        assert response.status_code == 200
        return parse(response.text)

    def act(self, route, *args, **data):
        return changed(self.tap(route, self.key, *args, **data))

    def offered(self, route, *words, page=None):
        """The buttons for this route that have all these words in their label or their data."""
        return [
            button
            for button in buttons_on(self.page() if page is None else page)
            if button.route == route and all(w in f"{button.label} {button.data}" for w in words)
        ]

    def press(self, route, *words, page=None, **data):
        found = self.offered(route, *words, page=page)
        assert found, f"No button for {route} {words} on: {words_in(self.page())}"
        return changed(self.request("POST", found[0].address, HTMX, data=found[0].data | data))

    def ids(self, of):
        """The numbers of the rolls, goals or encounters that this screen's addresses name."""
        markup = self.get(self.home, self.key).text
        return sorted({int(each) for each in re.findall(rf"/{of}/(\d+)/", markup)})

    def send_faces(self, route, child, faces):
        """Real dice. The last face is repeated for as many dice as the roll has."""
        roll = child.open_roll()
        count = len(set(re.findall(r'name="(die_\d+)"', self.get(route, child.key, roll).text)))
        dice = {f"die_{n + 1}": faces[min(n, len(faces) - 1)] for n in range(count)}
        changed(self.tap(route, child.key, roll, **dice))


class Child(Player):
    def answer(self, route, **data):
        return self.act(route, self.open_roll(), **data)

    def throw(self, *faces):
        self.send_faces("real-dice", self, faces)

    def roll(self, *faces):
        self.throw(*faces)
        self.keep()

    def keep(self):
        """Since 89d3b56, a roll that leaves no choice settles by itself."""
        if self.offered("keep"):
            self.answer("keep")

    def tick(self, *words):
        """Ticks just the bonuses that have these words in their keys."""
        keys = [each.get("value") for each in self.page().iterfind(".//input[@name='help']")]
        self.answer("pick", help=[next(key for key in keys if word in key) for word in words])

    def version(self):
        return re.search(r"version=(\d+)", self.get("seat-sheet", self.key).text)[1]

    def do(self, deed, by=None, **data):
        query = f"version={self.version()}"
        changed((by or self).tap("seat-deed", self.key, deed, query=query, **data))

    def edit(self, step, **answers):
        self.post("seat-edit", self.key)
        assert self.post("build-step", self.hero, step, **answers).status_code == 302
        self.act("seat-finish")

    def hero_file(self):
        return self.get("hero-copy", self.hero).json()


class GM(Player):
    home = "table"

    def open(self, game):
        self.game = game
        self.key = key_in(self.post("host", game=game, name="The Old Mill"))
        self.invite = re.search(r"/join/([\w-]+)/", self.get("table", self.key).text)[1]
        self.set_options()
        return self

    def set_options(self, **options):
        usual = {"name": "The Old Mill", "losing_line": 30}
        usual |= dict.fromkeys(("check_words", "real_dice", "complications", "fatigue"), "on")
        assert self.post("table-options", self.key, **usual | options).status_code == 302

    def meet(self, name, sheet):
        """A child loads this hero from a file, and asks to join."""
        hero = Hero(game=self.game, name=name, looks=plain(Portrait()))
        hero.sheet = sheet
        child, upload = Child(self.server), {"file": ("hero.json", files.to_bytes(hero))}
        child.hero = key_in(child.request("POST", reverse("load-hero"), files=upload))
        child.key = key_in(child.ask(self, child.hero))
        return child

    def seat(self, name, sheet):
        child = self.meet(name, sheet)
        self.act("let-in", child.key)
        return child

    def send(self, dialog, *children, query="", **answers):
        seats = [child.key for child in children]
        self.act("dialog", dialog, query=query, seats=seats, **answers)

    def give(self, dialog, child, **answers):
        self.send(dialog, query=f"seat={child.key}", **answers)

    def correct(self, child, **answers):
        self.send("correct", query=f"seat={child.key}&roll={child.open_roll()}", **answers)

    def strike(self, child, word):
        button = next(each for each in self.offered("strike", word) if child.key in each.address)
        changed(self.request("POST", button.address, HTMX, data=button.data))

    def undo(self):
        self.act("undo")
