"""Gold and Glory equal the ledger's sum, however the taps arrive."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase

from characters.rules.gold_glory.check import check
from tests.characters.games.gold_glory.playing import Child, ready

pytestmark = pytest.mark.both_databases
DEEDS = st.sampled_from(
    [
        *(("buy", {"item": key}) for key in ("healing-potion", "medium-armour", "smoke-bomb")),
        *(("sell", {"item": key}) for key in ("healing-potion", "heavy-weapon")),
        *(("train", {"offer": key}) for key in ("skill:sneak:1", "skill:sneak:2", "move:pounce")),
        *(("take-back", {"line": line}) for line in (5, 6, 7)),
        ("use-item", {"item": "smoke-bomb"}),
        ("take-up", {"title": "Win", "size": "worthy"}),
        ("complete", {"goal": 0}),
        ("feast", {"glory": 2}),
        ("take-back-award", {"line": 5}),
    ]
)
TAPS = st.lists(st.tuples(st.sampled_from("ab"), DEEDS, st.booleans()), min_size=6, max_size=14)


@pytest.mark.django_db
class TwoTabs(TestCase):
    @settings(max_examples=20)
    @given(TAPS)
    def test_each_tap_counts_once_or_not_at_all(self, taps):
        child = Child(Client()).plays(ready("knight", gold=130, glory=6))
        seen = dict.fromkeys("ab", child.hero.version)
        for tab, (slug, data), twice in taps:
            before = child.hero
            reply = child.tap(slug, version=seen[tab], page="ledger", **data)
            after = child.hero
            if twice:
                child.is_refused(slug, "", version=seen[tab], page="ledger", **data)
            if seen[tab] != before.version:
                assert "Your sheet has just changed" in reply.text
            assert (after.data != before.data) == (reply.status_code == 200)
            ledger = after.gold.ledger
            assert ledger[: len(before.gold.ledger)] == before.gold.ledger
            assert len(ledger) - len(before.gold.ledger) <= 1
            sums = (sum(line.gold for line in ledger), sum(line.glory for line in ledger))
            assert wallet(reply.text) == sums
            check(after.gold)
            seen[tab] = after.version


def wallet(page):
    found = re.search(r"gold-wallet.*?</svg>(\d+) Gold.*?</svg>(\d+) Glory", page, re.DOTALL)
    return int(found[1]), int(found[2])


def ledger_sum(page, coin):
    return sum(int(n.replace("−", "-")) for n in re.findall(rf"</svg>([+−]\d+) {coin}", page))


class Visitor:
    """A ready-made Knight on a real server."""

    def __init__(self, web):
        self.web = web
        token = re.search(r'"X-CSRFToken": "(\w+)"', web.get("/heroes/new/").text)[1]
        web.headers["X-CSRFToken"] = token
        self.home = web.post("/heroes/new/", data={"game": "gold"}).url.path.split("build/")[0]
        for slug, data in (
            ("start", {"pick": "knight"}),
            ("keep", {"pick": "keep"}),
            ("name", {"name": "Pip"}),
            ("portrait", {"finish": ""}),
        ):
            web.post(f"{self.home}build/{slug}/", data=data).raise_for_status()

    def at_once(self, taps):
        """Sends every tap from the same page at the same moment, and gives those that counted."""
        version = re.search(r"version=(\d+)", self.web.get(self.home).text)[1]
        start = Barrier(len(taps))

        def send(tap):
            url = f"{self.home}do/{tap[0]}/?version={version}"
            start.wait()
            return self.web.post(url, data=tap[1], headers={"HX-Request": "true"}).status_code

        with ThreadPoolExecutor(len(taps)) as threads:
            statuses = list(threads.map(send, taps))
        assert set(statuses) <= {200, 422}
        return [tap for tap, status in zip(taps, statuses, strict=True) if status == 200]


def test_requests_that_really_race_pay_and_charge_once(start_server):
    with httpx.Client(
        base_url=start_server().url, follow_redirects=True, timeout=60, trust_env=False
    ) as web:
        visitor = Visitor(web)
        for tap in (
            ("take-up", {"title": "Win", "size": "legendary"}),
            ("complete", {"goal": 0}),
            ("feast", {"glory": 2}),
            ("train", {"offer": "skill:sneak:1"}),
        ):
            assert visitor.at_once([tap] * 8) == [tap]
        gold, prices = 10 + 200 - 50, {"healing-potion": 20, "smoke-bomb": 15}
        for _ in range(6):
            [(_, bought)] = visitor.at_once([("buy", {"item": key}) for key in prices] * 4)
            gold -= prices[bought["item"]]
        page = web.get(f"{visitor.home}sheet/ledger/").text
    assert wallet(page) == (gold, 4) == (ledger_sum(page, "Gold"), ledger_sum(page, "Glory"))
