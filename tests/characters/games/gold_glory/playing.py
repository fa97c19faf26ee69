"""A child at a Gold & Glory sheet, through the test client."""

from functools import reduce

from django.urls import reverse

from characters.models import Hero
from characters.rules.gold_glory import goals, shop, training
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.ready_made import READY_MADE


def ready(key, gold=0, glory=0):
    sheet = READY_MADE[key].hero
    return goals.award(sheet, "A good deed", Awards(gold, glory)) if gold or glory else sheet


def veteran():
    """Every rank, move and piece of gear, with a specialization in each skill."""
    sheet = ready("knight", gold=5000)
    for number in range(10):
        sheet = goals.award(sheet, "A long road", Awards(glory=100, things=(f"Medal {number}",)))
    prices = training.USUAL_PRICES
    while offer := next((o for o in training.offers(sheet) if _is_new(sheet, o)), None):
        sheet = training.buy(sheet, offer.key, prices, text="Doing it very well indeed")
    for number in range(3):
        sheet = goals.take_up(sheet, f"Climb mountain number {number}", Awards(200, 6, ("A flag",)))
    return reduce(shop.buy, [key for key in GEAR if not sheet.count(key)], sheet)


def _is_new(sheet, offer):
    has_one = any(each.skill == offer.what for each in sheet.specializations)
    return offer.affordable and not (offer.kind == "specialization" and has_one)


class Child:
    def __init__(self, client):
        self.client = client
        started = client.post(reverse("new-hero"), {"game": "gold"}, follow=True)
        self.key = started.context["hero"].key

    @property
    def hero(self):
        return Hero.objects.get(key=self.key)

    @property
    def sheet(self):
        return self.hero.gold

    def plays(self, sheet):
        self.client.post(reverse("hero-surprise", args=[self.key]))
        hero = self.hero
        hero.sheet = sheet
        hero.save()
        return self

    def answer(self, slug, **data):
        return self.client.post(reverse("build-step", args=[self.key, slug]), data, follow=True)

    def post(self, route):
        return self.client.post(reverse(route, args=[self.key]), follow=True)

    def page(self, slug):
        return self.client.get(reverse("hero-page", args=[self.key, slug])).text

    def tap(self, slug, version=None, page="sheet", **data):
        version = self.hero.version if version is None else version
        url = f"{reverse('hero-deed', args=[self.key, slug])}?version={version}"
        return self.client.post(url, data, headers={"HX-Request": "true", "X-Page": page})

    def does(self, slug, **data):
        reply = self.tap(slug, **data)
        assert reply.status_code == 200, reply.context["problem"]
        return reply.context["news"]

    def is_refused(self, slug, cause, **data):
        before = self.hero
        reply = self.tap(slug, **data)
        assert reply.status_code == 422
        assert cause in reply.context["problem"]
        assert (self.hero.data, self.hero.version) == (before.data, before.version)
