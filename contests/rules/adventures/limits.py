"""How big an adventure and its parts may be. What passes these can be stored, finished or not."""

import re

from characters.rules import words
from characters.rules.language import _
from characters.rules.refusal import Refused, require
from contests.rules.adventures.shape import Adventure, Scene
from contests.rules.pictures import MOST_CAST, MOST_THINGS, Picture

MOST_SCENES = 200
MOST_OUTCOMES = 5
MOST_USES = 20
MOST_FITS = 150
PASSAGE_LIMIT = 1000
TITLE_LIMIT = 80

_ID = re.compile(r"\w[\w -]{0,39}")
_KEY = re.compile(r"[a-z0-9-]{0,40}")
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")


def scene_name(number: int, id: str) -> str:
    return _(
        "Scene %(number)s (“%(id)s”)",
        number=number,
        id=words.tidy(id[: words.PHRASE_LIMIT]),
    )


def untitled(number: int) -> str:
    return _("Scene %(number)s", number=number)


def check_count(scenes: int) -> None:
    require(
        scenes <= MOST_SCENES, _("An adventure can have %(most)s scenes at most.", most=MOST_SCENES)
    )


def check_limits(adventure: Adventure) -> None:
    words.typed(adventure.title, _("The adventure’s title"), TITLE_LIMIT)
    require(
        _LANGUAGE.fullmatch(adventure.language), _("The “language” must be a code such as “en”.")
    )
    require(
        _KEY.fullmatch(adventure.key), _("The “key” can have 40 small letters, digits or dashes.")
    )
    _check_lengths(adventure, PASSAGE_LIMIT, "pitch", "truth", "afterwards")
    require(adventure.scenes, _("This adventure has no scenes."))
    check_count(len(adventure.scenes))
    ids: set[str] = set()
    for number, scene in enumerate(adventure.scenes, 1):
        try:
            require(scene.id not in ids, _("An earlier scene has the same id."))
            _check_scene(scene)
        except Refused as refusal:
            raise Refused(f"{scene_name(number, scene.id)}: {refusal}") from None
        ids.add(scene.id)


def _check_scene(scene: Scene) -> None:
    require(_ID.fullmatch(scene.id), _("An id has 1 to 40 letters, digits, spaces or dashes."))
    _check_lengths(scene, TITLE_LIMIT, "title")
    _check_lengths(scene, PASSAGE_LIMIT, "read", "note", "meanwhile")
    _check_picture(scene.picture)
    _check_lengths(scene.step, words.NAME_LIMIT, "name")
    _check_lengths(scene.step, words.PHRASE_LIMIT, "foe", "thing", "good_for", "pays")
    _check_keys(scene.step.uses, MOST_USES, "uses")
    _check_keys(scene.step.fits, MOST_FITS, "fits")
    require(
        len(scene.outcomes) <= MOST_OUTCOMES,
        _("It can have %(most)s outcomes at most.", most=MOST_OUTCOMES),
    )
    for outcome in scene.outcomes:
        _check_lengths(outcome, words.PHRASE_LIMIT, "label", "shows", "needs", "found")
        _check_lengths(outcome, PASSAGE_LIMIT, "words")
        _check_picture(outcome.picture)
        is_id = outcome.next is None or _ID.fullmatch(outcome.next)
        require(is_id, _("A “next” is the id of a scene. For an ending, leave it out."))


def _check_picture(picture: Picture | None) -> None:
    if picture:
        _check_lengths(picture, words.PHRASE_LIMIT, "place")
        _check_lengths(picture, words.SENTENCE_LIMIT, "caption")
        _check_keys(picture.cast, MOST_CAST, "cast")
        _check_keys(picture.things, MOST_THINGS, "things")


def _check_keys(keys: tuple[str, ...], most: int, name: str) -> None:
    require(
        len(keys) <= most, _("The list “%(name)s” has room for %(most)s.", name=name, most=most)
    )
    is_short = all(len(key) <= words.PHRASE_LIMIT for key in keys)
    require(is_short, _("A name in the list “%(name)s” is too long.", name=name))


def _check_lengths(record: object, limit: int, *names: str) -> None:
    for name in names:
        require(
            len(getattr(record, name)) <= limit,
            _("“%(name)s” can have %(limit)s letters at most.", name=name, limit=limit),
        )
