"""A device with the storybook open, which knows only what its page shows."""

from django.urls import reverse

from characters.builder.actions import ready_made
from characters.models import Hero, Holding
from contests.adventures.records import row_in_view, scene_of
from contests.bookshelf.actions import shelve
from contests.models import Table
from contests.rules.adventures.drafts import as_draft
from tests.kit import HTMX, Person, text_of
from tests.pages import buttons_on, parse, words_in

MOST_TAPS = 400


class Reader(Person):
    key = None

    def new_heroes(self, game, count=1):
        heroes = [ready_made(game, {}) for _ in range(count)]
        Holding.objects.bulk_create(Holding(hero=each, device=self.device) for each in heroes)
        return heroes

    def write(self, adventure):
        return shelve(self.device, as_draft(adventure), "").key

    def begin(self, adventure, *heroes):
        keys = [hero.key for hero in heroes]
        return self._opens(
            self.post("play-a-story", query=f"hero={keys[0]}", adventure=adventure, heroes=keys)
        )

    def sit_together(self, **answers):
        return self._opens(self.post("play-together", **answers))

    def _opens(self, response):
        assert response.status_code == 302, text_of(response)
        self.key = response.url.split("/")[-2]
        return self

    @property
    def table(self):
        return Table.objects.get(key=self.key)

    @property
    def seats(self):
        return list(self.table.seats.select_related("owner", "roll").order_by("pk"))

    @property
    def scene(self):
        row = row_in_view(self.table)
        return row and scene_of(row).id

    def look(self):
        response = self.get("storybook", self.key)
        assert response.status_code == 200
        return Page(parse(response.text))

    def press(self, button, **more):
        page = {"HX-Current-URL": reverse("storybook", args=[self.key])}
        return self.client.post(button.address, button.data | more, headers=HTMX | page)

    def tap_on(self, *labels):
        for label in labels:
            response = self.press(self.look().button(label))
            assert response.status_code == 204, text_of(response)

    def pages(self, pick=lambda page: page.buttons[0]):
        """Gives each page, and then taps what `pick` says, until the last."""
        for _ in range(MOST_TAPS):
            yield (page := self.look())
            if page.is_the_end:
                return
            assert page.buttons, f"Stuck in {self.scene}: {page.now}"
            assert self.press(pick(page)).status_code < 500
        raise AssertionError(f"It never ended, and is in {self.scene}")

    def finish(self):
        return list(self.pages())[-1]

    def go_to(self, scene):
        """Taps the first button until this scene is in view."""
        return next(page for page in self.pages() if self.scene == scene)


class Page:
    def __init__(self, tree):
        self.tree = tree
        what_now = tree.find(".//section[@aria-label='What now']")
        self.buttons, self.now = list(buttons_on(what_now)), words_in(what_now)
        self.words = words_in(tree.find(".//*[@data-region='words']"))
        self.is_the_end = any(words_in(each) == "The end" for each in what_now.iter("h2"))

    def button(self, label):
        found = [each for each in self.buttons if each.label.startswith(label)]
        assert found, f"No “{label}” in: {self.now}"
        return found[0]

    @property
    def helps(self):
        """Whether each bonus on offer is ticked, by its name."""
        labels = {each.get("for"): each for each in self.tree.iter("label")}
        ticks = self.tree.iterfind(".//input[@name='help']")
        return {
            words_in(labels[each.get("id")]).partition(" +")[0]: "checked" in each.attrib
            for each in ticks
        }


def stored(hero):
    return Hero.objects.get(pk=hero.pk)
