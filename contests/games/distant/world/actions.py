"""What a table offers, and changes to it. A hero holds copies, so no change reaches a sheet."""

from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from characters.files.names import letters
from characters.games.distant.builder.draft import World
from characters.models import plain
from characters.rules.distant import content_checks
from characters.rules.distant.archetypes import Archetype
from characters.rules.distant.inheritances import Inheritance
from characters.rules.our_words import ours
from characters.rules.refusal import require
from contests.engine.play import Play
from contests.models import Table, Undo
from contests.rules.distant.world import Content, OwnWorld, check


def world_of(table: Table) -> OwnWorld:
    return msgspec.convert(table.world, OwnWorld)


def on_offer(table: Table) -> dict[str, Any]:
    """What a table adds to the draft of a hero who is made for it, or edited at it."""
    own = world_of(table)
    return {"world": plain(World(own.offered_archetypes, own.offered_inheritances))}


def write(play: Play, content: Archetype | Inheritance) -> None:
    world = world_of(play.table)
    if isinstance(content, Archetype):
        content_checks.check_archetype(content)
        _require_own_name(content, world.all_archetypes)
        _store(play, replace(world, archetypes=world.archetypes.written(content)))
    else:
        content_checks.check_inheritance(content)
        _require_own_name(content, world.all_inheritances)
        _store(play, replace(world, inheritances=world.inheritances.written(content)))


def delete(play: Play, key: str) -> None:
    world = world_of(play.table)
    _store(play, OwnWorld(world.archetypes.without(key), world.inheritances.without(key)))


def leave_out(play: Play, archetypes: tuple[str, ...], inheritances: tuple[str, ...]) -> None:
    world = world_of(play.table)
    fewer_archetypes = replace(world.archetypes, left_out=archetypes)
    _store(play, OwnWorld(fewer_archetypes, replace(world.inheritances, left_out=inheritances)))


def _require_own_name(content: Content, others: tuple[Content, ...]) -> None:
    """A hero file that uses one of our names for other rules would not load."""
    for other in others:
        shown = str(ours(other.name, "card"))
        require(
            other.key == content.key
            or _plainly(content.name) not in map(_plainly, (other.name, shown)),
            _("“%s” is here already. Give yours another name.") % shown,
        )


def _plainly(name: str) -> str:
    return letters(name) or name


def _store(play: Play, world: OwnWorld) -> None:
    check(world)
    play.store(play.table, world=plain(world))
    play.record("world", undo=Undo.NEVER)
