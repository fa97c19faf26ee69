"""What each game brings to the builder and to the sheet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from characters.forms.deed import Deed
from characters.forms.distant import builder as distant_builder
from characters.forms.distant import deeds as distant_deeds
from characters.forms.distant import draft as distant_draft
from characters.forms.gold_glory import builder as gold_builder
from characters.forms.gold_glory import deeds as gold_deeds
from characters.forms.gold_glory import draft as gold_draft
from characters.forms.step import Draft, Step
from characters.models import Game, Sheet


@dataclass(frozen=True)
class Builder:
    # The game's own questions. The name and the portrait follow them.
    steps: Callable[[Draft], list[Step]]
    preview: Callable[[Draft], dict[str, Any]]
    preview_template: str
    # Makes a legal sheet of the answers and the sheet being edited, if any, or refuses.
    build: Callable[[Draft, Any], Sheet]
    surprise: Callable[[Draft, Random], Draft]
    # The answers that a finished sheet came from.
    reopen: Callable[[Any], Draft]
    # What a draft must offer, so that the sheet being edited can keep its choices.
    offer: Callable[[Any, Draft], Draft] = lambda _sheet, _draft: {}


BUILDERS: dict[str, Builder] = {
    Game.DISTANT: Builder(
        distant_builder.steps,
        distant_builder.preview,
        "characters/distant/preview.html",
        distant_draft.build,
        distant_draft.surprise,
        distant_draft.reopen,
        distant_draft.offer,
    ),
    Game.GOLD: Builder(
        gold_builder.steps,
        gold_builder.preview,
        "characters/gold_glory/builder/preview.html",
        gold_draft.build,
        gold_draft.surprise,
        gold_draft.reopen,
    ),
}

DEEDS: dict[str, Mapping[str, type[Deed]]] = {
    Game.DISTANT: distant_deeds.DEEDS,
    Game.GOLD: gold_deeds.DEEDS,
}
