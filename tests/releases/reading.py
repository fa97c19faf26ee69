"""What a table shows. The recorder writes these readings down, and the tests take them again."""

from django.urls import reverse

from tests.pages import parse, words_in
from tests.releases import distant, gold_glory
from tests.releases.players import GM, Child

# A function that plays on pauses, with `yield`, wherever the table is to be read.
EVENINGS = {
    "contest": (distant.contest, distant.finish_contest),
    "bell": (distant.bell, distant.finish_bell),
    "goals": (gold_glory.goals, gold_glory.finish_goals),
    "fight": (gold_glory.fight, gold_glory.finish_fight),
    "obstacle": (gold_glory.obstacle, gold_glory.finish_obstacle),
    "pie": (gold_glory.pie, gold_glory.finish_pie),
}
LOG, STAGE, TURN = ".//*[@role='log']", ".//*[@role='status']", ".//*[@aria-label='Your turn']"
# The first release had none of these.
PICTURES = (
    ".//*[@aria-label='Scene']",
    ".//*[@id='cheer-bubbles']",
    ".//*[@data-region='interlude']",
)


def returning(server, people):
    """The GM and the children of a recorded table, with the cookies that they had."""
    back = {name: (GM if name == "gm" else Child)(server) for name in people}
    for name, person in back.items():
        vars(person).update(people[name])
    return back.pop("gm"), back


def whole_log(person, kind):
    """Oldest first, and without the days' headings, since playing on adds today's."""
    lines, address = [], reverse("older", args=[kind, person.key, 10**9])
    while address:
        log = parse(person.request("GET", address).text).find(LOG)
        lines += map(words_in, log.iter("li"))
        address = next((link.get("href") for link in log.iter("a")), None)
    return lines[::-1]


def big_screen(gm):
    """All but its log and pictures: the stage, the heroes, contests, foes, goals and the clock."""
    screen = gm.page("big-screen").find(".//main")
    for path in (LOG, ".//*[@data-live]", ".//dialog", *PICTURES):
        screen.find(path).clear()
    return words_in(screen)


def screens(gm, children):
    desk = gm.page()
    shown = {"big screen": big_screen(gm), "GM's stage": words_in(desk.find(STAGE))}
    for label in ("Heroes", "Waiting for you"):
        shown[label] = " ".join(map(words_in, desk.iterfind(f".//section[@aria-label='{label}']")))
    for name, child in children.items():
        page = child.page()
        shown[f"{name}'s stage"] = words_in(page.find(STAGE))
        shown[f"{name}'s turn"] = words_in(page.find(TURN))
    return shown


def everything(gm, children):
    return {
        **screens(gm, children),
        **{f"{name}'s hero": child.hero_file() for name, child in children.items()},
        "GM's log": whole_log(gm, "gm"),
        "child's log": whole_log(next(iter(children.values())), "seat"),
        "fair dice": words_in(gm.page("fair-dice").find(".//main")),
    }


def as_left(gm, children):
    story = gm.page("story").find(".//main")
    story.find(".//header/*[@class='plate']").clear()
    return everything(gm, children) | {"story": words_in(story)}


def undoing(evening, gm, children):
    notice = ""
    while "nothing to undo" not in notice:
        response = gm.tap("undo", gm.key)
        notice = words_in(parse(response.text))
        assert response.status_code == 200 or "nothing to undo" in notice, notice
        yield {"notice": notice, "big screen": big_screen(gm)}
    yield everything(gm, children)


def playing_on(evening, gm, children):
    for _pause in EVENINGS[evening][1](gm, **children):
        yield screens(gm, children)
    yield everything(gm, children)
