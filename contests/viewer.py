from enum import StrEnum
from typing import NamedTuple

TABLE_PAGE = "table"


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    SCREEN = "screen"
    # These two are outside the door, and are told nothing but when to look again.
    WAITING = "waiting"
    KNOCKING = "knocking"


class Viewer(NamedTuple):
    """Who is looking, and at what. Equal viewers are sent the very same push."""

    role: Role
    # The id of the seat, or of the knock, that the page is about.
    subject: int | None = None
    # The table, or a page of that seat's sheet.
    page: str = TABLE_PAGE

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def is_inside(self) -> bool:
        return self.role not in (Role.WAITING, Role.KNOCKING)


GM = Viewer(Role.GM)
# What all the players and the big screen may see.
ONLOOKER = Viewer(Role.SCREEN)
