"""People at a table, played over real HTTP and sockets."""

import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy

import httpx
from django.urls import reverse
from websockets.sync.client import connect

from characters.site import devices
from tests.databases import sql

PATIENCE_SECONDS = 60
TOKEN = "t" * 32
# Making a TLS context is slow, and nothing here speaks TLS.
_web = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))


class Visitor:
    """One browser."""

    key = None

    def __init__(self, server):
        self.server = server
        self.cookie = f"{devices.COOKIE}={secrets.token_urlsafe(32)}; csrftoken={TOKEN}"

    def at(self, server):
        """The same browser, sent to another machine."""
        twin = copy(self)
        twin.server = server
        return twin

    def request(self, method, path, headers=(), **content):
        client = httpx.Client(transport=_web, trust_env=False, timeout=PATIENCE_SECONDS)
        headers = {"Cookie": self.cookie, "X-CSRFToken": TOKEN, **dict(headers)}
        return client.request(method, self.server.url + path, headers=headers, **content)

    def get(self, route, *args):
        return self.request("GET", reverse(route, args=args))

    def post(self, route, *args, query="", **data):
        return self.request("POST", f"{reverse(route, args=args)}?{query}", data=data)

    def tap(self, route, *args, query="", **data):
        path = f"{reverse(route, args=args)}?{query}"
        return self.request("POST", path, {"HX-Request": "true"}, data=data)

    def sql(self, statement, *values):
        return sql(self.server.env["DATABASE_URL"], statement, *values)

    def make_hero(self, game="distant"):
        key = key_in(self.post("new-hero", game=game))
        assert self.post("hero-surprise", key).status_code == 302
        return key

    def ask(self, gm, hero):
        return self.post("invite-ask", gm.invite, hero=hero)

    def open_roll(self):
        return int(re.search(r"/rolls/(\d+)/", self.get("seat", self.key).text)[1])

    @contextmanager
    def screen(self, kind="seat"):
        page = self.get({"seat": "seat", "gm": "table"}[kind], self.key).text
        address = f"ws://127.0.0.1:{self.server.port}/live/{kind}/{self.key}/table/"
        headers = {"Cookie": self.cookie}
        with connect(
            address, origin=self.server.url, additional_headers=headers, proxy=None, max_queue=None
        ) as socket:
            yield Screen(socket, int(re.search(r'data-seen="(\d+)"', page)[1]))


class Host(Visitor):
    def __init__(self, server, game="distant"):
        super().__init__(server)
        self.game = game
        self.key = key_in(self.post("host", game=game, name="The Old Mill"))
        self.invite = re.search(r"/join/([\w-]+)/", self.get("table", self.key).text)[1]

    @property
    def number(self):
        return self.sql("SELECT number FROM contests_table WHERE key = %s", self.key)[0][0]

    def act(self, route, *args, **data):
        return self.tap(route, self.key, *args, **data)

    def seat_child(self, server):
        child = Visitor(server)
        child.hero = child.make_hero(self.game)
        child.key = key_in(child.ask(self, child.hero))
        assert self.act("let-in", child.key).status_code == 204
        return child

    def call(self, *children, **answers):
        usual = {"trait": "athletics", "difficulty": 10, "kind": "simple"}
        return self.act("dialog", "call", seats=[each.key for each in children], **usual | answers)


class Screen:
    """A socket that insists on every event, once and in order."""

    def __init__(self, socket, seen):
        self.socket, self.seen, self.here, self.text = socket, seen, None, ""
        self.cheers = []
        socket.send(str(seen))
        self.until(lambda: self.here is not None)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            message = self.socket.recv(deadline - time.monotonic())
            if here := re.match(r'<div data-here="(.*?)"', message):
                self.here = set(here[1].split())
                self.cheers = re.findall(r'data-cheer="(\w+)" data-from="(\d+)"', message)
            elif span := re.match(r'<div data-after="(\d+)" data-number="(\d+)"', message):
                assert int(span[1]) == self.seen < int(span[2])
                self.seen, self.text = int(span[2]), self.text + message

    def reaches(self, number):
        self.until(lambda: self.seen >= number)

    def shows_here(self, *marks):
        self.until(lambda: self.here == set(marks))


def key_in(response):
    assert response.status_code == 302, response.text
    return response.headers["Location"].split("/")[2]


def mark(child):
    return str(child.sql("SELECT id FROM contests_seat WHERE key = %s", child.key)[0][0])


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.05)


def at_once(*deeds):
    start = threading.Barrier(len(deeds))

    def do(deed):
        start.wait()
        return deed()

    with ThreadPoolExecutor(len(deeds)) as pool:
        return list(pool.map(do, deeds))
