"""Requests that really race, against the real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from tests.kit import HTMX, text_of

pytestmark = pytest.mark.both_databases
RACERS = 8


def at_once(web, url, **data):
    start = Barrier(RACERS)

    def send(_):
        start.wait()
        return web.post(url, data=data, headers=HTMX)

    with ThreadPoolExecutor(RACERS) as threads:
        return sorted(threads.map(send, range(RACERS)), key=lambda reply: reply.status_code)


def purse(web, seat):
    found = re.search(r"(\d+) Gold (\d+) Glory", text_of(web.get(f"/seats/{seat}/sheet/ledger/")))
    return int(found[1]), int(found[2])


def test_a_goal_is_paid_once_and_its_feast_is_had_once(start_server):
    address = start_server().url
    with httpx.Client(base_url=address, follow_redirects=True, timeout=60, trust_env=False) as web:
        web.headers["X-CSRFToken"] = re.search(r'"X-CSRFToken": "(\w+)"', web.get("/host/").text)[1]
        desk = web.post("/host/", data={"game": "gold", "name": "Mill"}).url.path
        for _ in range(3):
            web.post(f"{desk}ask/ready-made/").raise_for_status()
        page = web.post(f"{desk}ask/goal/", data={"title": "Win", "size": "worthy"}).text
        goal, seats = re.search(r"goal=(\d+)", page)[1], set(re.findall(r"/seats/(\w+)/menu", page))
        before = {seat: purse(web, seat) for seat in seats}
        assert len(before) == 3

        paid, *late = at_once(web, f"{desk}ask/complete/?goal={goal}", seats=list(seats))
        assert paid.status_code == 204
        assert all("That goal was paid already" in reply.text for reply in late)
        web.post(f"{desk}feast/call/").raise_for_status()
        for seat, (gold, glory) in before.items():
            replies = at_once(web, f"/seats/{seat}/feast/", glory=1)
            assert [reply.status_code for reply in replies] == [204] + [422] * (RACERS - 1)
            assert purse(web, seat) == (gold + 100 - 25, glory + 3 + 1)
