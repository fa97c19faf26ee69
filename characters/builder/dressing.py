"""How a draft's look follows its answers."""

from random import Random

from characters import portraits
from characters.drafts import Draft, basics
from characters.heroes.actions import changed_look
from characters.models import plain
from characters.portraits import Figure, Look, body
from characters.site.games import game_of

# What these parts go back to when nothing about the hero calls for them.
_BARE = {"hat": "none", "beard": "none", "ears": "round", "extra": "none"}
_EVERYDAY_HATS = ("headscarf", "turban", "flowers")
_HEAD = {part.key for part in portraits.PARTS}


def first_look(chance: Random) -> Look:
    """Any face, with nothing yet that belongs to a kind of hero."""
    head = plain(portraits.surprise(chance))
    hat = head["hat"] if head["hat"] in _EVERYDAY_HATS else "none"
    return changed_look(head, {"hat": hat, "beard": "none", "ears": "round"})


def figure_in(game: str, draft: Draft) -> Figure:
    return portraits.dressed(basics(draft).looks, game_of(game).draft_look(draft))


def redressed(game: str, before: Draft, after: Draft) -> Draft:
    """The draft `after`, with those parts changed that its new answers call for."""
    was, now = (game_of(game).draft_look(draft) for draft in (before, after))
    changes, so_far = {}, basics(after)
    for part in {*was, *now} - set(so_far.own_parts):
        if was.get(part) != now.get(part):
            # The head is stored whole. A part of the body is left blank, to follow the sheet.
            head = now.get(part) or _BARE.get(part) or so_far.looks.get(part, "")
            changes[part] = head if part in _HEAD else ""
    return after | {"looks": changed_look(so_far.looks, changes)}


def picked(game: str, draft: Draft, picks: Look) -> Draft:
    """The answers for parts that the child has tapped."""
    fitting = portraits.dressed({}, game_of(game).draft_look(draft)).body
    changes = {
        part: "" if getattr(fitting, part, "") == key else key for part, key in picks.items()
    }
    if picks.keys() & {"held", "also_held"}:
        changes["from_backpack"] = ""
    own_parts = sorted({*basics(draft).own_parts, *picks})
    return {"looks": changed_look(basics(draft).looks, changes), "own_parts": own_parts}


def mixed_up(game: str, draft: Draft, chance: Random) -> Look:
    """A random face, clothes and animal. A dwarf keeps their beard, and anyone their wheelchair."""
    fitting = game_of(game).draft_look(draft)
    kin = {part: fitting[part] for part in ("beard", "ears") if part in fitting}
    parts = (body.OUTFIT, body.CLOTHES_COLOUR, body.TRIM_COLOUR, body.COMPANION)
    clothes = {part.key: chance.choice(part.options).key for part in parts}
    return changed_look(basics(draft).looks, plain(portraits.surprise(chance)) | clothes | kin)


def with_lucky_companion(game: str, draft: Draft, chance: Random) -> Draft:
    """Half of all surprise heroes bring an animal, so that two of one kind seldom look alike."""
    is_settled = "companion" in (*basics(draft).own_parts, *game_of(game).draft_look(draft))
    if is_settled or chance.random() < 0.5:
        return draft
    animal = chance.choice(body.COMPANION.options[1:]).key
    return draft | {"looks": {"companion": animal, **basics(draft).looks}}
