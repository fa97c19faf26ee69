"""Plays our own adventures through anything, and notes what their files say must be stored."""

import asyncio
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import chain, cycle, repeat

import msgspec

from benchmarks.cast import Cast, Person
from benchmarks.client.http import Device
from benchmarks.client.party import Refusal
from benchmarks.client.reader import Page, begin_story, story_key
from benchmarks.faults.players import StubbornParty, insist, tap_stubbornly
from benchmarks.faults.records import STAR, Witnessed, prize
from benchmarks.rig import ROOT
from contests.rules.adventures.shape import Adventure, Kind, Outcome, Scene

FOLDERS = {"distant": "distant", "gold": "gold_glory"}
# How often the GM shows another outcome than the one that the dice gave.
OVERRULE_CHANCE = 0.3


def shipped(game: str) -> list[Adventure]:
    files = sorted((ROOT / "contests/games" / FOLDERS[game] / "adventures").glob("*.json"))
    return [msgspec.json.decode(each.read_bytes(), type=Adventure) for each in files]


def note_prize(record: Witnessed, adventure: Adventure, scene: Scene) -> None:
    if scene.step.kind in (Kind.GIFT, Kind.PAYMENT):
        step = (adventure.scene(scene.step.pays) or scene).step
        won = prize([step.thing], step.gold, step.glory)
        # A hero of A Distant Inheritance is not given a second item of the same name.
        if adventure.game == "gold" or won not in record.prizes:
            record.prizes.append(won)


async def look(device: Device, path: str) -> Page:
    reply, _was_cut_off = await insist(partial(device.get, path))
    return Page.of(reply)


class AdventuringParty(StubbornParty):
    """The GM runs each scene, and picks its outcome unless the children's dice have."""

    def __init__(self, port: int, cast: Cast) -> None:
        super().__init__(port, cast)
        # "Load the adventure" gives each in turn, and from then on the first.
        adventures = shipped(cast.game)
        self._shelf = chain(adventures, repeat(adventures[0]))

    async def _go_on(self) -> None:
        adventure = next(self._shelf)
        await self._press("/adventure/load/")
        scene: Scene | None = adventure.scenes[0]
        while scene:
            if not scene.is_only_read:
                await self._press("/start/")
            self.record.story.append(scene.read)
            note_prize(self.record, adventure, scene)
            outcome = await self._play_out(scene)
            await self._press("/finish/")
            scene = adventure.scene(outcome.next)

    async def _play_out(self, scene: Scene) -> Outcome:
        if len(scene.outcomes) == 1:
            self.record.story.append(scene.outcomes[0].words)
            return scene.outcomes[0]
        while any([await self._roll(child) for child in range(len(self.children))]):
            pass
        desk = await self._desk()
        others = [key for key in scene.by_key if desk.has(f"outcome-{key}")]
        told = [scene.by_key[key] for key in scene.by_key if key not in others]
        if not told or random.random() < OVERRULE_CHANCE:
            key = random.choice(others)
            await self._press("/outcome/", outcome=key)
            told.append(scene.by_key[key])
        # Foes who are left standing would keep the next ones from coming.
        if scene.step.kind is not Kind.CHOICE and desk.button("/call-off/"):
            await self._press("/call-off/")
        self.record.story += [each.words for each in told]
        return told[-1]

    async def _roll(self, child: int) -> bool:
        """Whether the child had dice to throw or to keep."""
        screen = self.children[child]
        page = await look(screen.device, f"/seats/{self.cast.children[child].key}/")
        if button := page.button("/throw/", "/keep/"):
            await self.tap(screen, button.address, button.data)
            self.record.rolls_played += "/throw/" in button.address
        return bool(button)

    async def _desk(self) -> Page:
        return await look(self.gm.device, f"/tables/{self.cast.gm.key}/")

    async def _press(self, address: str, **form: str) -> None:
        """The GM says yes to any "Are you sure?"."""
        if not (button := (await self._desk()).button(address)):
            raise Refusal(f"The desk has no button for {address}")
        await self.tap(self.gm, button.address.partition("?")[0], form)


class LoneReader:
    """Taps only the first button. Each story has a new hero, so each ending has prizes to give."""

    def __init__(self, port: int, game: str, children: Sequence[Person]) -> None:
        self._port, self._game, self._children = port, game, children
        self.stories: list[Witnessed] = []
        self.taps: Counter[str] = Counter()

    async def play(self, over: asyncio.Event) -> None:
        for child, adventure in zip(self._children, cycle(shipped(self._game))):
            if over.is_set():
                return
            with closing(Device(self._port, child.cookie)) as device:
                reply, _was_cut_off = await insist(
                    partial(begin_story, device, child.key, adventure.key)
                )
                self.stories.append(record := Witnessed(story_key(reply)))
                try:
                    await self._read(device, adventure, record)
                except OSError as error:
                    record.stuck = repr(error)
                    return
        await over.wait()

    async def _read(self, device: Device, adventure: Adventure, record: Witnessed) -> None:
        scenes = {scene.read: scene for scene in adventure.scenes}
        passages = {*scenes, *(each.words for scene in adventure.scenes for each in scene.outcomes)}
        while button := (page := await look(device, f"/play/{record.key}/")).next_step:
            if (words := page.words) and words in passages and [words] != record.story[-1:]:
                record.story.append(words)
                if words in scenes:
                    note_prize(record, adventure, scenes[words])
            await tap_stubbornly(device, button.address, button.data, self.taps)
            record.rolls_played += "/throw/" in button.address
        if adventure.game == "distant":
            record.prizes.append(STAR)
