"""Whatever a release offered is still offered. Adding is allowed."""

import json
from importlib import import_module

import pytest
from django.urls import resolve

from tests.releases import RELEASES, surface


@pytest.fixture(params=sorted(RELEASES.glob("*/surface.json")), ids=lambda path: path.parent.name)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def test_every_route_keeps_its_name_and_address(released):
    today = surface.routes()
    assert {pattern: today.get(pattern) for pattern in released["routes"]} == released["routes"]
    for name, address in released["routes"].values():
        assert resolve(address).url_name == name, address


def test_every_command_and_flag_is_offered(released):
    assert set(released["commands"]) - set(surface.commands()) == set()


def test_every_environment_variable_is_read(released):
    assert set(released["variables"]) - set(surface.variables()) == set()


def takes_the_same_calls(then, now):
    """An argument may gain a default, and new ones may follow if they have defaults."""
    unmatched = list(now)
    for place, argument in enumerate(then):
        candidates = now if argument.startswith(("keyword ", "**")) else now[place : place + 1]
        same = [each for each in candidates if argument in (each, each.partition("=")[0])]
        if not same:
            return False
        unmatched.remove(same[0])
    return all("=" in each or each.startswith("*") for each in unmatched)


def is_kept(then, now):
    if then and "arguments" in then:
        return "arguments" in now and takes_the_same_calls(then["arguments"], now["arguments"])
    if then and "keys" in then:
        return set(then["keys"]) <= set(now.get("keys", ()))
    return not then or then == now


@pytest.mark.filterwarnings("ignore:No directory at")
def test_every_public_name_works_as_it_did(released):
    today = {}
    for module, public in released["modules"].items():
        today |= surface.names(import_module(module), public)
    broken = [
        f"{name} was {then}, and is {today.get(name, 'gone')}"
        for name, then in released["names"].items()
        if name not in today or not is_kept(then, today[name] or {})
    ]
    assert not broken, "\n".join(broken)
