"""The builder as a child with no script meets it: they type in what is shown, and tap."""

from django.urls import reverse

from characters.models import Hero
from tests.kit import text_of
from tests.pages import buttons_on, parse, words_in


def _says(button, label):
    """A stepper shows only a sign, so "Less Might" is known by what it sends."""
    return label in button.label or button.data.get("tap") == [label.lower().replace(" ", ":")]


class Screen:
    def __init__(self, person, key):
        self.client, self.key = person.client, key

    @property
    def hero(self):
        return Hero.objects.get(key=self.key)

    @property
    def text(self):
        return text_of(self.page)

    @property
    def question(self):
        return self.page.context["step"].slug

    def open(self, route, *args):
        self.page = self.client.get(reverse(route, args=[self.key, *args]), follow=True)
        return self

    def at(self, question):
        assert self.open("build-step", question).question == question
        return self

    def edit(self):
        return self.open("hero-sheet").tap("Edit")

    def tap(self, label, **typed):
        page = parse(self.page.text)
        if button := next((each for each in buttons_on(page) if _says(each, label)), None):
            fields = {name: words for name, words in typed.items() if name in button.data}
            self.page = self.client.post(button.address, button.data | fields, follow=True)
        else:
            links = [each.get("href") for each in page.iter("a") if label in words_in(each)]
            assert links, f"Nothing says {label}."
            self.page = self.client.get(links[0], follow=True)
        return self
