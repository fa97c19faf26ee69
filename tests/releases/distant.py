"""Evenings of A Distant Inheritance. Each is left half done, and has a function that plays on."""

from dataclasses import replace

from characters.rules.distant.choices import Details
from tests.kit import heir
from tests.releases.players import Child

OWN_ARCHETYPE = {
    **{"name": "Lamplighter", "line": "You light the way.", "icon": "castle", "colour": "teal"},
    **{"athletics": 2, "burglary": 2, "education": 2, "lineage": 2, "perception": 3, "warcraft": 1},
    **{"talent_1": "Ladders", "trait_1": "athletics", "talent_2": "Owls", "trait_2": "perception"},
}
OWN_INHERITANCE = {
    **{"name": "Merfolk", "icon": "castle", "die": "athletics", "gift": "You breathe water."},
    **{"talent_1": "Diving", "trait_1": "athletics", "trait_2": "burglary", "trait_3": "lineage"},
}


def sleeper():
    """A hero whose second Inheritance has yet to wake."""
    sheet = heir()
    first = sheet.choices.inheritances[:1]
    return replace(sheet, choices=replace(sheet.choices, inheritances=first, details=Details()))


def call(gm, *children, **answers):
    gm.send(
        "call", *children, **{"trait": "athletics", "difficulty": 10, "kind": "simple"} | answers
    )


def pick_as_recorded(trait, *children):
    """Release 0.1.0 selected a call's first Trait, where later ones select the hero's best."""
    for child in children:
        child.tap("pick", child.key, child.open_roll(), trait=trait)


def roll_sixes(*children):
    while called := [child for child in children if child.ids("rolls")]:
        called[0].roll(6)


def contest(gm):
    gm.open("distant")
    assert gm.post("write-archetype", gm.key, "own-lamp", **OWN_ARCHETYPE).status_code == 302
    assert gm.post("write-inheritance", gm.key, "own-mer", **OWN_INHERITANCE).status_code == 302
    pip, wren, fern, ash = (gm.seat(name, heir()) for name in ("Pip", "Wren", "Fern", "Ash"))
    moss = gm.seat("Żaneta 小明", sleeper())
    _comings_and_goings(gm, pip)
    _gifts(gm, pip, moss)
    _simple_rolls(gm, pip, wren, moss)
    _contests_that_end(gm, pip, wren)

    call(
        gm, query="later=yes", title="The locked gate", trait="burglary", clever_plan="on", secret=3
    )
    call(gm, query="later=yes", title="The long chase", kind="extended", also=["warcraft"])
    gm.act("notes", notes="The miller is a dragon.")
    call(gm, pip, ash, kind="extended", title="The troll", difficulty=13, hidden="on", secret=1)
    pip.roll(3)
    ash.roll(5)
    call(gm, fern, trait="warcraft", difficulty=23, hidden="on", also=["lineage"], title="The duel")
    fern.tick("company-together")
    wren.act("seat-adds-up", adds_up="yes")
    call(gm, wren, difficulty=11, secret=6, title="The ravine")
    wren.throw(6, 5, 2)
    call(gm, moss, difficulty=17, clever_plan="on", armour="on", modifier=-2, title="The wall")
    moss.tick("talent")
    moss.throw(4, 3, 2, 5)
    ash.edit("extra-die", pick="burglary")
    ash.act("seat-idea", what="education", words="Read the troll a story")
    ash.act("seat-rename", name="Ash the Bold")
    gm.meet("Latecomer", heir())
    assert Child(gm.server).post("invite-knock", gm.invite).status_code == 302
    return {"pip": pip, "wren": wren, "moss": moss, "fern": fern, "ash": ash}


def _comings_and_goings(gm, pip):
    kit = gm.seat("Kit", heir())
    call(gm, kit, title="A short visit")
    kit.throw(1, 2, 3)
    kit.answer("complicate", typed="Lost my hat")
    gm.act("remove", kit.key)
    gm.act("let-back", kit.key)
    gm.give("talent", kit, trait="lineage", name="Waving")
    kit.act("seat-leave")
    gm.undo()
    assert kit.post("hero-delete", kit.hero).status_code == 302
    pip.act("seat-pause")
    gm.act("resume")
    for trait, answer in (("lineage", "no"), ("education", "yes")):
        pip.edit("extra-die", pick=trait)
        gm.press("judge-change", answer=answer)


def _gifts(gm, pip, moss):
    gm.give("talent", pip, trait="lineage", name="Whistling")
    gm.undo()
    gm.give("talent", pip, trait="lineage", name="Juggling")
    gm.give("item", pip, name="Tom & Jerry's <rope>", good_for="Climbing")
    unused = {"name": "Lamp", "good_for": "Light", "animal": "Otter", "followers": 6}
    gm.give("wake", moss, inheritance="own-mer", **unused)
    pip.do("practice", trait="warcraft")
    pip.do("practice", trait="burglary")


def _simple_rolls(gm, pip, wren, moss):
    call(gm, pip, wren, moss, title="The rope bridge")
    for child in (pip, wren, moss):
        child.answer("throw")
        child.keep()
    call(gm, pip)
    gm.press("cancel")
    gm.undo()
    gm.undo()

    call(gm, pip, title="The tower", difficulty=20, extra_things=1, armour="on", clever_plan="on")
    pip.tick("talent", "item", "company-together")
    gm.strike(pip, "item")
    gm.correct(pip, difficulty=18)
    pip.throw(6, 5, 4, 3, 2)
    gm.strike(pip, "company-together")
    gm.undo()
    gm.strike(pip, "talent")
    gm.correct(pip, difficulty=5)
    gm.undo()
    gm.correct(pip, difficulty=15)
    pip.keep()
    gm.undo()
    pip.keep()

    call(gm, wren, title="Two jobs", extra_things=2, secret=2, modifier=1)
    wren.tick("company-side-by-side")
    wren.throw(3)
    gm.undo()
    wren.throw(4)
    gm.correct(wren, difficulty=12)
    wren.answer("complicate", pick="Hiccups")
    gm.undo()
    wren.answer("complicate", typed="Soggy socks")
    for words, answer in (("A bent spoon", "yes"), ("Smelly feet", "no")):
        call(gm, pip, trait="burglary", difficulty=7, hidden="on")
        pip.throw(4 + (answer == "no") * 2)
        pip.answer("complicate", typed=words)
        gm.press("judge-words", words, answer=answer)
    pip.do("mend", by=gm, position=0)
    gm.undo()
    pip.do("mend", by=gm, position=0)


def _contests_that_end(gm, pip, wren):
    call(gm, pip, wren, kind="extended", title="A false start")
    gm.undo()
    call(gm, pip, wren, kind="extended", title="The race", difficulty=5)
    for _twice in range(2):
        gm.press("skip-turn")
        gm.press("move-up")
    gm.undo()
    gm.undo()
    pip.roll(2)
    gm.press("put-away")
    call(gm, wren, kind="extended", title="The sprint", difficulty=5)
    wren.roll(6)
    call(gm, pip, kind="extended", title="The storm", difficulty=30)
    pip.roll(1)
    call(gm, pip, kind="extended", title="The near thing", difficulty=30)
    pip.tick("talent", "item")
    pip.roll(6, 6, 6, 6, 4)
    call(gm, wren, kind="extended", title="The debate")
    gm.press("end-contest", "lost")
    gm.undo()
    gm.press("end-contest", "won")


def finish_contest(gm, pip, wren, moss, fern, ash):
    gm.correct(moss, difficulty=12)
    yield
    gm.strike(moss, "talent")
    yield
    moss.answer("complicate", typed="A grazed knee")
    wren.answer("answer", answer=13)
    yield
    wren.keep()
    fern.roll(5)
    gm.press("judge-words", "Soggy socks", answer="yes")
    gm.press("judge-change", answer="yes")
    gm.press("judge-name", answer="yes")
    yield
    gm.press("dialog", page=gm.page("dialog", "call", query=f"seat={ash.key}&idea=yes"))
    ash.roll(4)
    yield
    gm.correct(pip, difficulty=11)
    pip.roll(5)
    yield
    roll_sixes(pip, ash)
    assert gm.offered("put-away")
    yield
    gm.press("let-in")
    gm.press("start-prepared", "The locked gate")
    fern.roll(6)
    yield
    gm.press("start-prepared", "The long chase")
    pip.roll(4)
    pick_as_recorded("athletics", wren)


def bell(gm):
    gm.open("distant")
    pip, wren = gm.seat("Pip", heir()), gm.seat("Wren", heir())
    gm.press("load-adventure")
    gm.press("start-prepared")
    pip.roll(4)
    wren.roll(1)
    gm.press("finish-scene")
    gm.press("start-prepared")
    pip.answer("pick", trait="education")
    pip.roll(5)
    gm.press("finish-scene")
    gm.press("start-prepared")
    pip.roll(4)
    wren.throw(2)
    return {"pip": pip, "wren": wren}


def finish_bell(gm, pip, wren):
    wren.keep()
    for scene in range(4):
        if scene in (1, 2):
            pick_as_recorded("burglary" if scene == 1 else "education", pip, wren)
        roll_sixes(pip, wren)
        yield
        gm.press("finish-scene")
        if gm.offered("start-prepared"):
            gm.press("start-prepared")
    assert gm.offered("put-adventure-away") and not gm.offered("finish-scene")
