import msgspec

from contests.models import Table
from contests.rules.distant.world import OwnWorld


def world_of(table: Table) -> OwnWorld:
    return msgspec.convert(table.world, OwnWorld)
