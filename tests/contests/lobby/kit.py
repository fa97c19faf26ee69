"""What the tests of the door share."""

import pytest

from tests.contests.games.gold_glory.kit import GoldGM
from tests.kit import GM, Child
from tests.pages import buttons_on, parse, words_in


@pytest.fixture(params=[GM, GoldGM], ids=["distant", "gold"], name="gm")
def gm_of_each_game(request, db, dice):
    return request.param()


def sharing(person):
    """Another child at the same browser."""
    child = Child()
    child.client, child.device = person.client, person.device
    return child


def knocks(table, child, **data):
    return child.post("invite-knock", table.invite, **data).url.split("/")[2]


def press(person, response, label, **more):
    """Sends the form of the one button with these words, from the page that it is on."""
    [button] = [each for each in buttons_on(parse(response.text)) if each.label == label]
    came_from = {"Referer": response.wsgi_request.build_absolute_uri()}
    address = button.address or response.wsgi_request.get_full_path()
    return person.client.post(address, button.data | more, headers=came_from, follow=True)


def follow(person, response, label):
    """Follows the first link with these words, from the page that it is on."""
    link = next(each for each in parse(response.text).iter("a") if label in words_in(each))
    came_from = {"Referer": response.wsgi_request.build_absolute_uri()}
    return person.client.get(link.get("href"), headers=came_from, follow=True)


class OpenPage:
    """A live page that is left open."""

    def __init__(self, person, response):
        root = parse(response.text).find(".//*[@data-live]")
        self.client, self.address = (
            person.client,
            f"{root.get('data-live')}{root.get('data-seen')}/",
        )

    @property
    def reloads(self):
        return self.client.get(self.address).status_code == 404

    def region(self, name):
        """The words that the region would be sent now, or None if it would be sent nothing."""
        update = parse(self.client.get(self.address).text)
        found = [each for each in update.iter("template") if each.get("data-region") == name]
        return words_in(found[0]) if found else None
