"""Every route, as every kind of visitor. A route with no stated expectation fails."""

import re
from copy import deepcopy

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from characters.site import hosts
from config.folder import DataFolder
from contests.live.consumer import socket_routes
from contests.models import Goal, Prepared
from tests.contests.games.gold_glory.kit import GoldGM
from tests.kit import GM, Child, Host, Person

# Each address below names one table, and the hero, seat and roll of its "player".
VISITORS = {
    "stranger", "waiting child", "removed child", "knocking child", "player", "fellow player",
    "another table's player", "another table's GM", "big screen", "GM", "host",
}  # fmt: skip

ANYONE = """healthz robots.txt bundle portrait figure thing place outline colour-in home host join
    have-card forget heroes new-hero load-hero load-hero-again privacy parents credits
    rules rulebook rules-chapter blank-sheet rules-reminder gate-stamp
    adventures write-adventure load-adventure-file load-adventure-anyway
    play-a-story play-together set_language"""
# The code in the address is the proof.
WITH_THE_CODE = "use-card host-link gm-link screen-link invite invite-make invite-knock"
THE_HOLDER = """hero-sheet hero-page hero-deed build build-step hero-surprise hero-finish hero-edit
    hero-drop-edits hero-rename hero-delete hero-bring-back hero-copy hero-card hero-replace-card
    invite-ask hero-mend seat-mend seat-ask-again seat-leave seat-edit seat-finish"""
THE_SEAT = """seat throw pick keep real-dice answer reveal complicate reroll reroll-real-dice
    seat-pause seat-menu seat-idea seat-drop-idea seat-adds-up seat-sheet seat-page seat-deed
    seat-rename seat-card seat-replace-card propose-goal withdraw-goal take-up-goal give-up-goal
    feast approach lead help-out step-back offer withdraw-offer share-loss take-loss act
    think-again seat-cast aid-cards aid halt seat-heard seat-present
    vote vote-approach cheer arrive seat-story poll:seat older:seat"""
THE_GM = """table dialog dialog-preview let-in turn-away remove let-back judge-words judge-name
    judge-change cancel strike answer-knock pause resume undo notes table-options replace-invite
    replace-gm-link replace-screen-link delete-table bring-back-table skip-turn move-up
    end-contest put-away join-contest end-evening not-mended
    gm-take-up-goal gm-give-up-goal drop-goal call-feast end-feast
    gm-approach set-base grant-idea end-with-spell gm-take-loss to-fight aim end-turn dismiss-foe
    call-off put-away-encounter march gm-halt world write-archetype write-inheritance
    delete-content start-prepared finish-scene return-to-scene remove-prepared adventure
    load-adventure put-adventure-away story fair-dice table-paper table-heroes poll:gm older:gm
    table-figures bar lift-bar confirm-hand-over take-back-hero table-invite ways-back
    pick-outcome settle-vote call-off-vote mark-absent celebrate play-on play-adventure"""
# The adventure is one that the GM has written.
ITS_WRITER = """read-adventure adventure-file copy-adventure delete-adventure bring-back-adventure
    edit-adventure edit-scene add-scene copy-scene move-scene delete-scene bring-back-scene"""
# An ordinary table has none. tests/contests/storybook/ tries the tables that have.
THE_STORYBOOK = """storybook go-on storybook-menu storybook-adds-up storybook-book throw-story-away
    poll:storybook older:storybook"""
THE_HOST = "hosting choose-who download-backup replace-host-link"
MAY = {
    route: who
    for routes, who in [
        (ANYONE, VISITORS),
        (WITH_THE_CODE, VISITORS),
        (THE_HOLDER, {"player"}),
        (THE_SEAT, {"player", "GM"}),
        (THE_GM, {"GM"}),
        (ITS_WRITER, {"GM"}),
        (THE_HOST, {"host"}),
        ("big-screen poll:screen older:screen", {"big screen", "GM"}),
        ("knock poll:knock", {"knocking child"}),
        ("poll:waiting", {"waiting child"}),
        ("older:waiting older:knock", set()),
        (THE_STORYBOOK, set()),
    ]
    for route in routes.split()
}
KINDS = ("gm", "screen", "seat", "waiting", "knock", "storybook")
PRIVATE = re.compile(r"\b(Pip|Wren|The Old Mill)\b")


def routes(patterns=None, above=()):
    """Each route's name, and the names of the parts of its address."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        parts = (*above, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, parts)
        elif each.name in ("poll", "older"):
            yield from ((f"{each.name}:{kind}", parts) for kind in KINDS)
        else:
            yield each.name or str(each.pattern), parts


class Evening:
    def __init__(self, host):
        self.gm = gm = host()
        self.pip, wren, removed = (gm.seat_child(name) for name in ("Pip", "Wren", "Moss"))
        gm.act("remove", removed.key)
        self.waiting, knocking, screen, elsewhere = Child(), Child(), Person(), GM()
        self.waiting.ask(gm.table, self.waiting.make_hero("Lark", gm.game))
        self.knock = knocking.post("invite-knock", gm.table.invite).url.split("/")[2]
        screen.post("screen-link", gm.table.screen_code)
        self.hero_key = self.pip.hero.key
        gm.call(self.pip)
        if gm.game == "gold":
            gm.offer()
            self.pip.tap("propose-goal", self.pip.key, typed="Tame a snail")
        gm.act("load-adventure")
        self.own = gm.post("write-adventure", game=gm.game, title="Wren").url.split("/")[2]
        self.visitors = {
            "stranger": Person(), "waiting child": self.waiting, "removed child": removed,
            "knocking child": knocking, "player": self.pip, "fellow player": wren,
            "another table's player": elsewhere.seat_child("Fern"),
            "another table's GM": elsewhere, "big screen": screen, "GM": gm, "host": Host(),
        }  # fmt: skip

    def address(self, route, parts):
        name, _, kind = route.partition(":")
        if not parts:
            return f"/{name}" if name in ("healthz", "robots.txt") else reverse(name)
        table, hero = self.gm.table, self.pip.hero
        goal = Goal.objects.filter(author__isnull=name != "withdraw-goal").first()
        codes = {"use-card": hero.card, "gm-link": table.gm_code, "screen-link": table.screen_code}
        codes |= dict.fromkeys(("portrait", "outline", "colour-in", "figure"), hero.portrait.code)
        codes["host-link"] = hosts.code()
        slugs = {"dialog": "call", "dialog-preview": "call", "build-step": "name"}
        slugs |= {"hero-deed": "practice", "seat-deed": "practice", "rules-chapter": "heroes"}
        known = {
            "key": "pie" if name in ("thing", "place") else "KEY", "pose": "stand", "time": "day",
            "code": codes.get(name, table.invite), "slug": slugs.get(name, "sheet"),
            "seat": self.pip.key, "roll": self.pip.roll.pk, "knock": self.knock, "page": "table",
            "goal": goal.pk if goal else 1, "pk": Prepared.objects.earliest("pk").pk,
            "kind": kind or "css", "game": table.game, "content": "own-1", "digest": "abc",
            "id": "start", "book": self.own,
        }  # fmt: skip
        path = reverse(name, kwargs={part: known.get(part, 1) for part in parts})
        keys = {
            "heroes": hero.key,
            "tables": table.key,
            "seats": self.pip.key,
            "knocks": self.knock,
            "adventures": self.own,
        }
        keys |= {"gm": table.key, "screen": table.key, "seat": self.pip.key}
        keys |= {"waiting": self.waiting.key, "knock": self.knock}
        keys |= dict.fromkeys(("play", "storybook"), table.key)
        return path.replace("KEY", keys.get(kind or path.split("/")[1], ""))

    def visit(self, who, method, path):
        """The response, with whatever it changed taken back."""
        client, data = self.visitors[who].client, {"hero": self.hero_key}
        cookies = deepcopy(client.cookies)
        with transaction.atomic():
            response = client.post(path, data) if method == "POST" else client.get(path)
            transaction.set_rollback(True)
        client.cookies = cookies
        return response


def test_every_route_has_a_stated_expectation():
    assert {name for name, _ in routes()} == MAY.keys()


def test_sockets_have_one_route_whose_kinds_are_walked_with_the_polls():
    """tests/contests/live/test_sockets.py opens a real one of each kind as each visitor."""
    assert [str(each.pattern) for each in socket_routes] == [
        "live/<slug:kind>/<slug:key>/<slug:page>/"
    ]


@pytest.mark.django_db
def test_only_those_who_may_get_in(monkeypatch):
    # A file is not taken back with the transaction.
    monkeypatch.setattr(DataFolder, "replace_host_code", lambda folder: None)
    got_in = {route: set() for route in MAY}
    for host in (GM, GoldGM):
        evening = Evening(host)
        for route, parts in routes():
            path = evening.address(route, parts)
            for who in VISITORS if MAY[route] != VISITORS else ["stranger"]:
                for method in ("GET", "POST"):
                    response = evening.visit(who, method, path)
                    assert response.status_code < 500
                    if response.status_code not in (404, 405):
                        got_in[route].add(who)
                    if who not in MAY[route] or who == "stranger":
                        assert not PRIVATE.search(response.content.decode()), (route, who)
    assert got_in == {route: {"stranger"} if who == VISITORS else who for route, who in MAY.items()}
