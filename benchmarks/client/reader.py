"""A device that reads whole pages, and knows only what they show."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from benchmarks.client.http import Device, Reply
from benchmarks.client.party import Refusal
from tests.pages import Button, buttons_on, parse, words_in


@dataclass(frozen=True)
class Page:
    tree: Element

    @classmethod
    def of(cls, reply: Reply) -> "Page":
        if reply.status != 200:
            raise Refusal(f"A page was answered with status {reply.status}")
        return cls(parse(reply.content.decode()))

    def has(self, id: str) -> bool:
        return self.tree.find(f".//*[@id='{id}']") is not None

    def button(self, *addresses: str) -> Button | None:
        """The first whose address has one of these in it."""
        buttons = buttons_on(self.tree)
        return next((b for b in buttons if any(each in b.address for each in addresses)), None)

    @property
    def next_step(self) -> Button | None:
        """The first button of a storybook's "What now". Its last page has no next step."""
        what_now = self.tree.find(".//section[@aria-label='What now']")
        assert what_now is not None
        if any(words_in(each) == "The end" for each in what_now.iter("h2")):
            return None
        if (button := next(buttons_on(what_now), None)) is None:
            raise Refusal(f"A page has nothing to tap: {words_in(what_now)}")
        assert isinstance(button, Button)
        return button

    @property
    def words(self) -> str:
        """What a storybook's page gives to read."""
        told = self.tree.find(".//*[@data-region='words']//p")
        return "" if told is None else words_in(told)


async def begin_story(device: Device, hero: str, adventure: str) -> Reply:
    return await device.tap(f"/play/?hero={hero}", {"heroes": hero, "adventure": adventure})


def story_key(reply: Reply) -> str:
    """That of the table to which `begin_story` was sent on."""
    if not (key := re.search(rb"/play/([\w-]+)/", reply.head)):
        raise Refusal(f"A story was answered with status {reply.status}")
    return key[1].decode()
