"""Whether an adventure can be played. The editor, the loader and the command all ask this."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from characters.rules.language import _
from contests.rules.adventures import ways
from contests.rules.adventures.limits import scene_name
from contests.rules.adventures.shape import PARTS, Adventure, Kind, Scene, Step, When, outcomes_of
from contests.rules.pictures import CAST, PLACES, Picture


@dataclass(frozen=True, kw_only=True)
class Allowed:
    """What one game's adventures may use."""

    # Each kind of step, with the parts of a `Step` that it has in this game.
    steps: Mapping[Kind, tuple[str, ...]]
    uses: Collection[str]
    things: Collection[str]
    # By the part of a `Step` that holds the number.
    numbers: Mapping[str, range]
    # What may be said to fit, in groups. A group is named by a Trait or skill, or by "".
    fits: Mapping[str, Collection[str]] = field(default_factory=dict)


def steps_of(kinds: Iterable[Kind], without: str) -> dict[Kind, tuple[str, ...]]:
    return {kind: tuple(part for part in PARTS[kind] if part != without) for kind in kinds}


@dataclass(frozen=True)
class Problem:
    number: int
    scene: str
    words: str

    def __str__(self) -> str:
        return f"{scene_name(self.number, self.scene)}: {self.words}"


def problems(adventure: Adventure, allowed: Allowed) -> list[Problem]:
    """In the order of the scenes."""
    by_scene = defaultdict(list)
    for id, words in _of_the_ways(adventure):
        by_scene[id].append(words)
    return [
        Problem(number, scene.id, words)
        for number, scene in enumerate(adventure.scenes, 1)
        for words in dict.fromkeys([*_of_scene(scene, allowed), *by_scene[scene.id]])
    ]


def _of_scene(scene: Scene, allowed: Allowed) -> Iterator[str]:
    if not (scene.read or scene.note or (scene.picture and scene.picture.caption)):
        yield _("It has nothing to read yet.")
    for picture in (scene.picture, *(each.picture for each in scene.outcomes)):
        yield from _of_picture(picture, allowed) if picture else ()
    yield from step_problems(scene.step, allowed)
    yield from _of_outcomes(scene)
    if scene.step.kind is Kind.CHOICE:
        yield from _of_cards(scene, allowed)


def _of_picture(picture: Picture, allowed: Allowed) -> Iterator[str]:
    for keys, known in (
        ((picture.place,), PLACES),
        (picture.cast, CAST),
        (picture.things, allowed.things),
    ):
        yield from (_no_picture(key) for key in keys if key not in known)


def _no_picture(key: str) -> str:
    return _("We have no picture called “%(key)s”.", key=key)


def step_problems(step: Step, allowed: Allowed) -> Iterator[str]:
    if step.kind not in allowed.steps:
        yield _("Its step, “%(kind)s”, belongs to the other game.", kind=step.kind)
        return
    parts = allowed.steps[step.kind]
    for part, value in vars(step).items():
        if part not in (*parts, "kind") and value != getattr(Step(), part):
            yield _("A step of this kind has no “%(part)s”.", part=part)
        elif part in parts and type(value) is int and value not in (may := allowed.numbers[part]):
            yield _(
                "Its “%(part)s” goes from %(least)s to %(most)s.",
                part=part,
                least=may[0],
                most=may[-1],
            )
    for use in step.uses:
        if use not in allowed.uses:
            yield _("This game has no Trait or skill called “%(use)s”.", use=use)
    for name in step.fits:
        if not any(name in group for group in allowed.fits.values()):
            yield _("This game has no Talent, gift or move called “%(name)s”.", name=name)
    if step.foe not in CAST:
        yield _no_picture(step.foe)
    if step.kind is Kind.GOAL and not (step.gold or step.glory):
        yield _("A goal must give Gold, Glory or both.")
    if step.kind is Kind.GIFT and not (step.gold or step.thing):
        yield _("Say what the gift is.")


def _of_outcomes(scene: Scene) -> Iterator[str]:
    kinds, has = outcomes_of(scene.step.kind), Counter(each.when for each in scene.outcomes)
    for when in Counter(kinds[:2]) - has:
        is_card = when is When.CARD
        yield (
            _("A choice needs two cards or more.")
            if is_card
            else _("It needs a “%(when)s” outcome.", when=when)
        )
    for when in has - Counter(kinds):
        yield _("It has a “%(when)s” outcome too many.", when=when)
    leads_on = any(each.next for each in scene.outcomes)
    for outcome in scene.outcomes:
        is_stuck = outcome.next == scene.id or (leads_on and not outcome.next)
        if outcome.when is When.MISS and is_stuck:
            yield _("A miss always leads on. Pick another scene for it.")
        if outcome.when is not When.CARD and (outcome.label or outcome.shows or outcome.needs):
            yield _("Only a card has “label”, “shows” or “needs”.")


def _of_cards(scene: Scene, allowed: Allowed) -> Iterator[str]:
    if not all(card.label for card in scene.outcomes):
        yield _("Each card needs a few words.")
    if scene.outcomes and all(card.needs for card in scene.outcomes):
        yield _("One card must need nothing, or the party could be stuck.")
    for key in (card.shows for card in scene.outcomes if card.shows):
        if not any(key in known for known in (CAST, PLACES, allowed.things)):
            yield _no_picture(key)


def _of_the_ways(adventure: Adventure) -> Iterator[tuple[str, str]]:
    onward, first = ways.links(adventure), adventure.scenes[0].id
    in_reach = ways.reached([first], onward.__getitem__)
    goals = {scene.id for scene in adventure.scenes if scene.step.kind is Kind.GOAL}
    found = {each.found.casefold() for scene in adventure.scenes for each in scene.outcomes}
    way_out = _with_a_way_out(adventure)
    for scene in adventure.scenes:
        for outcome in scene.outcomes:
            if outcome.next and outcome.next not in onward:
                yield (
                    scene.id,
                    _("It leads to “%(next)s”, and there is no such scene.", next=outcome.next),
                )
            if outcome.needs and outcome.needs.casefold() not in found:
                yield (
                    scene.id,
                    _("A card needs “%(needs)s”, which is never found.", needs=outcome.needs),
                )
        if scene.step.kind is Kind.PAYMENT and scene.step.pays not in goals:
            yield scene.id, _("It must pay for a goal that another scene offers.")
        if scene.id not in in_reach:
            yield scene.id, _("It cannot be reached from the first scene.")
        elif scene.id not in way_out:
            yield scene.id, _("From here the story goes round and round, with no way out.")


def _with_a_way_out(adventure: Adventure) -> set[str]:
    """A card that needs something counts only if the party can still find that, or must have."""
    onward, free = ways.links(adventure), _leading_out(adventure, {})
    sure, may_have = _surely_found(adventure), {}
    for scene in adventure.scenes:
        # Looking ahead is slow, and tells nothing new of a scene whose way out needs nothing.
        if scene.id not in free and _has_needs(scene):
            ahead = ways.reached([scene.id], onward.__getitem__)
            outcomes = (o for each in adventure.scenes if each.id in ahead for o in each.outcomes)
            may_have[scene.id] = sure[scene.id] | {each.found for each in outcomes}
    return _leading_out(adventure, may_have)


def _leading_out(adventure: Adventure, has: Mapping[str, Collection[str]]) -> set[str]:
    """The scenes from which a party can reach an ending, with what it `has` at each."""
    backward, exits, onward = defaultdict(list), set(), ways.links(adventure)
    for scene in adventure.scenes:
        for outcome in scene.outcomes:
            if not ways.is_open(outcome, has.get(scene.id, ())):
                continue
            if outcome.next in onward:
                backward[outcome.next].append(scene.id)
            else:
                # One that leads nowhere is a problem of its own.
                exits.add(scene.id)
        if not scene.outcomes:
            exits.add(scene.id)
    return ways.reached(exits, backward.__getitem__)


def _has_needs(scene: Scene) -> bool:
    return any(each.needs for each in scene.outcomes)


def _surely_found(adventure: Adventure) -> dict[str, set[str]]:
    """What a party has by each scene, whichever way it came."""
    scenes = {scene.id: scene for scene in adventure.scenes}
    sure = {adventure.scenes[0].id: set[str]()}
    for id in ways.in_story_order(adventure):
        for outcome in scenes[id].outcomes if id in sure else ():
            if outcome.next:
                brings = sure[id] | {outcome.found.casefold()}
                sure[outcome.next] = sure.get(outcome.next, brings) & brings
    return defaultdict(set, sure)
