"""The editor with the longest adventure that it allows, against a short one."""

from benchmarks.cast import Person
from benchmarks.client.http import Device, Reply
from benchmarks.client.party import Refusal
from benchmarks.client.reader import Page
from benchmarks.figures import Figures
from benchmarks.rows.bench import Bench
from benchmarks.rows.growth import growth, page
from contests.rules.adventures.limits import MOST_SCENES

FEW = 20
# A choice, whose form is the largest: each of its five cards lists every scene.
SCENE = "/adventures/{key}/scenes/s1/"
# Each save begins from what is stored, and each device has a token of its own.
LEFT_OUT = ("was", "csrfmiddlewaretoken")


async def measure(bench: Bench) -> Figures:
    scenes = [FEW, MOST_SCENES]
    people = bench.rig.inside("long_adventures", scenes, list[Person])
    forms = {person.key: await _form(bench, person) for person in people}

    async def save(device: Device, person: Person) -> Reply:
        form = forms[person.key]
        form["title"] = ["Ford" if form["title"] == ["Ferry"] else "Ferry"]
        reply = await device.tap(SCENE.format(key=person.key), form)
        if b"Saved." not in reply.content:
            raise Refusal("A scene was not saved")
        return reply

    return {
        "scenes": scenes,
        "map": await growth(bench, people, page("/adventures/{key}/edit/")),
        "open_a_scene": await growth(bench, people, page(SCENE)),
        "save_a_scene": await growth(bench, people, save),
    }


async def _form(bench: Bench, person: Person) -> dict[str, list[str]]:
    device, path = Device(bench.rig.product.port, person.cookie), SCENE.format(key=person.key)
    button = Page.of(await device.get(path)).button(path)
    device.close()
    assert button
    return {name: values for name, values in button.data.items() if name not in LEFT_OUT}
