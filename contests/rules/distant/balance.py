"""The numbers that we have tuned. A table stores the record that it plays by.

Each default is the first release's number, so that a table, a contest or a caller from then
plays as it did. Tune a number by changing `LATEST`, and never by changing a default.
"""

from dataclasses import dataclass

from contests.rules.distant.difficulty import DEFAULT_DIFFICULTY, DIFFICULTY_NAMES


@dataclass(frozen=True)
class Balance:
    usual_difficulty: int = DEFAULT_DIFFICULTY
    # What Easy, Tricky, Hard, Very hard, Heroic and Legendary stand for.
    named_difficulties: tuple[int, ...] = tuple(DIFFICULTY_NAMES)
    # A shared contest stays open until each hero in it has rolled or been skipped.
    everyone_gets_a_go: bool = False
    longest_wait_first: bool = False
    one_named_item: bool = False
    # What Distaff, Wizardry or Skin-Changer adds when it fits.
    gift_dice: int = 0
    # At the end of a scene, the GM is asked whether each open Complication is mended.
    asks_about_mending: bool = False

    @property
    def difficulty_names(self) -> dict[int, str]:
        return dict(zip(self.named_difficulties, DIFFICULTY_NAMES.values(), strict=True))


FIRST = Balance()
LATEST = Balance(
    usual_difficulty=8,
    named_difficulties=(5, 8, 12, 15, 20, 25),
    everyone_gets_a_go=True,
    longest_wait_first=True,
    one_named_item=True,
    gift_dice=1,
    asks_about_mending=True,
)
