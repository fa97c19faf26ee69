"""What guides, hosts and other programs rely on: routes, commands, settings and Python names."""

import ast
import inspect
import io
import json
import os
import pkgutil
import re
import runpy
from contextlib import redirect_stdout, suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from django.db.models import Model
from django.urls import URLResolver, get_resolver, reverse

from config.command import main

WITH_SUBMODULES = ("characters.rules", "contests.rules", "contests.models")
ALONE = ("characters.models", "characters.codes", "characters.files", "characters.portraits")
ALONE += ("config.settings", "config.urls", "config.asgi", "config.command")
# Their values depend on the host, or name modules that are not public.
NAMES_ONLY = ("config.settings.", "config.urls.", "config.asgi.")
SAMPLES = {"content": "own-7", "kind": "css"}


def routes(patterns=None, prefix="", parts=()):
    """Each route's pattern, with its name and an address that leads to it."""
    found = {}
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(each.pattern).removeprefix("^")
        named = (*parts, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            found |= routes(each.url_patterns, pattern, named)
        else:
            found[pattern] = [each.name, _address(each.name, pattern, named)]
    return found


def _address(name, pattern, parts):
    if not name:
        return f"/{pattern}"
    samples = {part: SAMPLES.get(part, "7") for part in parts}
    # A pattern that lists its choices takes only one of those.
    samples |= dict(re.findall(r"\(\?P<(\w+)>([\w-]+)\|", pattern))
    return reverse(name, kwargs=samples)


def commands(*words):
    """Each command, then each of its flags, as `--help` lists them."""
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        main([*words, "--help"])
    usage = re.sub(r"\x1b\[[\d;]*m", "", printed.getvalue()).partition("\n\n")[0]
    command = " ".join(["hearthroll", *words])
    yield command
    for flag, choices in re.findall(r"(--[\w-]+)(?:\s+\{(.*?)\})?", usage):
        yield from (f"{command} {flag} {choice}".strip() for choice in choices.split(","))
    for listed in re.findall(r"\{([\w,-]+)\}\s+\.\.\.", usage):
        for word in listed.split(","):
            yield from commands(*words, word)


def variables():
    """The environment variables that the settings read."""
    environ = type(os.environ)
    with patch.object(
        environ, "__getitem__", autospec=True, side_effect=environ.__getitem__
    ) as get:
        runpy.run_path(import_module("config.settings").__file__)
    read = {call.args[1] for call in get.call_args_list}
    return sorted(name for name in read if name.startswith(("HEARTHROLL_", "DATABASE_URL")))


def modules():
    yield from ALONE
    for package in WITH_SUBMODULES:
        yield package
        below = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        yield from (each.name for each in below)


def defined_in(module):
    """The public names that a module defines or lists in `__all__`, but not all that it imports."""
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            names += [each.id for each in stored if isinstance(each.ctx, ast.Store)]
    # A name of one letter is a type variable.
    return sorted({name for name in names if name[0] != "_" and name[1:] and hasattr(module, name)})


def describe(name, value):
    """Yields a dotted name and what is held about it, then the same for each of its members."""
    if name.startswith(NAMES_ONLY):
        yield name, None
    elif inspect.isclass(value):
        is_record = is_dataclass(value) or hasattr(value, "_fields")
        yield name, {"arguments": _arguments(value)} if is_record else None
        yield from ((f"{name}.{member}", held) for member, held in _members(value))
    else:
        yield name, _held(value)


def _members(kind):
    ours = [each for each in kind.__mro__ if each.__module__.startswith(("characters", "contests"))]
    members = {name: None for each in ours for name in vars(each) if name[0] != "_"}
    members = {name: _held(inspect.getattr_static(kind, name)) for name in members}
    if is_dataclass(kind):
        members = {each.name: None for each in fields(kind) if each.name[0] != "_"} | members
    if issubclass(kind, Enum):
        members |= {name: {"value": _plain(each.value)} for name, each in kind.__members__.items()}
    if issubclass(kind, Model):
        members |= {each.name: {"value": each.get_internal_type()} for each in kind._meta.fields}
    return sorted(members.items())


def _held(value):
    value = getattr(value, "__func__", value)
    if inspect.isfunction(getattr(value, "__wrapped__", value)):
        return {"arguments": _arguments(value)}
    if isinstance(value, dict):
        return {"keys": [_plain(key) for key in value]}
    return None if _plain(value) == "…" else {"value": _plain(value)}


def _plain(value):
    """Numbers, text and sequences of them are held by value. Anything else is only "…"."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, tuple | list):
        parts = [_plain(each) for each in value]
        return "…" if "…" in parts else f"({', '.join(parts)})"
    return repr(value) if isinstance(value, int | float | str | range | None) else "…"


def _arguments(function):
    signs = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "keyword "}
    return [
        signs.get(each.kind.name, "")
        + each.name
        + ("" if each.default is each.empty else f"={_plain(each.default)}")
        for each in inspect.signature(function).parameters.values()
    ]


def names(module, wanted):
    """Whichever of these names the module has, wherever they are defined."""
    return {
        name: held
        for each in wanted
        if hasattr(module, each)
        for name, held in describe(f"{module.__name__}.{each}", getattr(module, each))
    }


def write(path):
    listed = {"routes": routes(), "commands": list(commands()), "variables": variables()}
    listed["modules"] = {name: defined_in(import_module(name)) for name in modules()}
    listed["names"] = {}
    for name, public in listed["modules"].items():
        listed["names"] |= names(import_module(name), public)
    # Each entry is put on a line of its own.
    text = re.sub(r"\n {3,}|\n  (?=[]}])", "", json.dumps(listed, indent=1, ensure_ascii=False))
    path.write_text(f"{text}\n", encoding="utf-8")
