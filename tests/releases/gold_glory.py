"""Evenings of Gold & Glory. Each is left half done, and has a function that plays on."""

from characters.rules.gold_glory.ready_made import READY_MADE
from tests.pages import words_in

HIT, MISS = 6, 2


def party(gm, **heroes):
    gm.open("gold")
    return [gm.seat(name.title(), READY_MADE[key].hero) for name, key in heroes.items()]


def newest_goal(gm):
    return gm.ids("goals")[-1]


def aid(child, *words):
    child.press("aid", *words, page=child.page("aid-cards"))


def goals(gm):
    kay, wren, ada, rob = party(gm, kay="knight", wren="wizard", ada="healer", rob="ranger")
    gm.set_options(move=2)
    _goals_and_feast(gm, kay, wren, ada, rob)
    _sheets(gm, kay, wren, ada)
    _marching(gm, kay)
    _rolls(gm, kay, wren, rob)

    later = "later=yes"
    gm.send("call", query=later, title="The riddle", skill="lore", need=2, helpers=1, secret=1)
    gm.send("goal", query=later, title="Tame the wolf", size="small", things="A wolf cub")
    gm.send("obstacle", query=later, wolf=1, name="Cross badger", threat=2, count=2, base=2)
    gm.send("goal", title="Light the beacon", size="worthy")
    kay.press("take-up-goal")
    ada.act("propose-goal", typed="Knit a tent")
    ada.edit("specialization", typed="Bandages")
    ada.act("seat-idea", what="talk", words="Ask the owl")
    gm.send("call", kay, skill="fight", need=3, hidden="on", title="The gate")
    rob.act("seat-adds-up", adds_up="yes")
    gm.send("call", rob, skill="shoot", need=2, secret=1, title="The apple")
    rob.throw(HIT, HIT, MISS)
    gm.send("call", wren, skill="magic", need=3, helpers=2, secret=1, title="The ward")
    wren.throw(HIT, MISS, MISS, MISS, MISS, HIT)
    return {"kay": kay, "wren": wren, "ada": ada, "rob": rob}


def _goals_and_feast(gm, kay, wren, ada, rob):
    gm.send("goal", title="A slip of the pen")
    gm.undo()
    gm.send("goal", title="Count the stars")
    gm.act("drop-goal", newest_goal(gm))
    gm.undo()
    gm.press("gm-take-up-goal")
    gm.press("gm-give-up-goal")
    gm.send("goal", title="Learn to swim", who=kay.key)
    kay.press("take-up-goal")
    kay.press("give-up-goal")
    wren.act("propose-goal", typed="Never mind")
    wren.press("withdraw-goal")

    wren.act("propose-goal", typed="Ride a moth")
    gm.send("goal", query=f"goal={newest_goal(gm)}", title="Ride a moth", who=wren.key, glory=4)
    wren.press("take-up-goal")
    gm.send("complete", wren, query=f"goal={newest_goal(gm)}")
    gm.send("goal", title="Find the ring", gold=600, glory=20, things="A pony, A map")
    gm.send("complete", kay, query=f"goal={newest_goal(gm)}")
    gm.undo()
    gm.send("complete", kay, wren, ada, rob, query=f"goal={newest_goal(gm)}")
    gm.send("award", kay, wren, ada, rob, gold=10, title="Luck")
    gm.undo()
    gm.send("award", kay, ada, gold=50, things="A hat", title="Good manners")
    gm.act("call-feast")
    gm.undo()
    gm.act("call-feast")
    kay.act("feast", glory=2)
    gm.act("end-feast")


def _sheets(gm, kay, wren, ada):
    kay.do("buy", item="heavy-armour")
    kay.do("unequip", item="heavy-weapon")
    kay.do("equip", item="heavy-armour")
    kay.do("equip", item="heavy-weapon")
    for deed, item in (("buy", "smoke-bomb"), ("sell", "spell-scroll")):
        wren.do(deed, item=item)
        wren.do("take-back", line=len(wren.hero_file()["sheet"]["ledger"]) - 1)
    for offer in ("skill:magic:3", "attribute:grit:4", "move:spell-breaker"):
        wren.do("train", offer=offer)
    wren.do("train", offer="specialization:lore", typed="Moth lore")
    wren.do("practice", skill="magic")
    gm.send("harm", kay, wren, amount=3)
    gm.undo()
    gm.send("harm", kay, wren, ada, amount=14)
    gm.send("heal", wren, ada, amount=1)
    gm.undo()
    gm.send("heal", wren, ada, amount=2)
    ada.do("use-item", item="healing-potion")
    ada.do("use-move", move="patch-up")
    ada.do("harm", amount=1)
    kay.do("heal", by=gm, amount=1)
    aid(ada, "tend:", "Kay")
    ada.roll(HIT)
    aid(wren, "cast:small", "Kay")
    wren.roll(MISS)
    wren.do("buy", item="mana-potion")
    aid(wren, "mana-potion")
    kay.do("harm", amount=99)
    kay.do("harm", amount=1)
    kay.do("new-day", by=gm)
    gm.send("new-day")
    gm.undo()
    gm.send("new-day")


def _marching(gm, kay):
    gm.press("march", turns=1)
    gm.undo()
    gm.press("march", turns=1)
    gm.press("march", turns=30)
    kay.press("halt", "faint")
    gm.press("march", turns=3)
    gm.press("gm-halt", "Rest")


def _rolls(gm, kay, wren, rob):
    gm.send("call", kay, wren, rob, skill="notice", need=1, title="The trail")
    for child in (kay, wren, rob):
        child.answer("throw")
        child.keep()
    gm.send("call", wren, skill="lore", need=2, attribute="heart", hidden="on", title="Old runes")
    wren.tick("special")
    wren.throw(MISS, MISS, HIT)
    gm.strike(wren, "special")
    gm.correct(wren, need=1)
    wren.keep()
    gm.send("call", rob, skill="shoot", need=2, helpers=1, secret=1, title="The bell rope")
    rob.throw(HIT, 1)
    rob.answer("reroll")
    gm.undo()
    rob.send_faces("reroll-real-dice", rob, (HIT, HIT, MISS))
    rob.keep()
    gm.send("new-day")
    gm.press("march", turns=2)


def finish_goals(gm, kay, wren, ada, rob):
    gm.strike(wren, "kit")
    yield
    gm.correct(wren, need=5)
    yield
    wren.send_faces("reroll-real-dice", wren, (HIT,))
    wren.keep()
    rob.answer("reveal")
    yield
    rob.keep()
    kay.roll(HIT)
    gm.press("judge-change", answer="yes")
    gm.press("judge-words", "Moth lore", answer="yes")
    gm.press("dialog", page=gm.page("dialog", "call", query=f"seat={ada.key}&idea=yes"))
    ada.roll(HIT)
    yield
    taken_up, proposed = gm.ids("goals")
    gm.send("complete", kay, wren, ada, rob, query=f"goal={taken_up}")
    gm.press("dialog", page=gm.page("dialog", "goal", query=f"goal={proposed}"))
    gm.press("march", turns=2)
    yield
    gm.press("start-prepared", "Tame the wolf")
    gm.press("start-prepared", "The riddle")
    wren.roll(HIT)
    yield
    gm.press("start-prepared", "Cross badger")


def attack(gm, **targets):
    """Each foe, as in foe_0="Kay", goes for the hero named, or with None, waits."""
    button = gm.offered("aim")[0]
    seats = {words_in(each): each.get("value") for each in button.form.iter("option")}
    gm.press("aim", **{foe: seats[name] if name else 0 for foe, name in targets.items()})


def fight(gm):
    kay, wren, sly = party(gm, kay="knight", wren="wizard", sly="spy")
    gm.send("award", kay, sly, gold=500, title="An heirloom")
    for child in (kay, sly):
        child.do("buy", item="heavy-armour")
        child.do("equip", item="heavy-armour")
    _fight_won(gm, kay, wren, sly)
    _fights_not_won(gm, kay, wren, sly)

    gm.send("new-day")
    gm.send("obstacle", goblin=1, name="Mud <b>monster", threat=2, count=2, fight="on")
    kay.press("act", "attack::0")
    kay.roll(HIT)
    wren.press("act", "cast:small:1")
    wren.roll(HIT, MISS)
    sly.press("act", "help:", "Wren")
    attack(gm, foe_1="Wren", foe_2="Sly")
    sly.throw(HIT, MISS)
    return {"kay": kay, "wren": wren, "sly": sly}


def _fight_won(gm, kay, wren, sly):
    gm.send("obstacle", goblin=2, ogre=1, fight="on")
    sly.press("act", "help:", "Kay")
    kay.press("act", "attack::0")
    kay.press("think-again")
    kay.press("act", "attack::0")
    kay.roll(HIT)
    wren.press("act", "cast:small:2")
    wren.roll(MISS)
    attack(gm, foe_1="Kay", foe_2="Wren")
    kay.roll(HIT, MISS)
    wren.roll(MISS)
    gm.send("more-foes", rat=1)
    kay.press("act", "healing-potion", "Wren")
    wren.press("act", "spell-scroll:2")
    sly.press("act", "attack::1")
    sly.roll(MISS)
    attack(gm, foe_1="Sly", foe_2=None, foe_3=None)
    sly.roll(HIT)
    gm.press("end-turn")
    gm.undo()
    for _foe in range(3):
        gm.press("dismiss-foe")
    gm.press("put-away-encounter")


def _fights_not_won(gm, kay, wren, sly):
    wren.do("buy", item="smoke-bomb")
    gm.send("obstacle", wolf=1, fight="on", ambush="heroes")
    wren.press("act", "smoke-bomb")
    kay.press("act", "flee:")
    kay.roll(MISS)
    sly.press("act", "flee:")
    sly.roll(HIT)
    kay.press("act", "flee:")
    kay.roll(HIT)
    gm.send("obstacle", dragon=1, ambush="foes")
    gm.send("harm", wren, amount=99)
    attack(gm, foe_0="Wren")
    wren.roll(1)
    kay.press("act", "tend:", "Wren")
    kay.roll(HIT)
    sly.press("act", "wait:")
    while gm.offered("call-off"):
        gm.send("harm", kay, wren, sly, amount=99)
    gm.send("obstacle", bat=1, fight="on")
    gm.press("call-off")


def finish_fight(gm, kay, wren, sly):
    gm.correct(sly, need=2)
    sly.keep()
    yield
    wren.roll(HIT)
    kay.press("act", "attack::1")
    kay.roll(HIT)
    yield
    sly.press("act", "attack::2")
    sly.roll(HIT)
    assert gm.offered("put-away-encounter")


def plan(gm, leader, approach, **foes):
    gm.send("obstacle", **foes)
    gm.press("gm-approach", approach)
    leader.press("lead")


def offer(child, what, way, **face):
    child.act("offer", child.ids("encounters")[0], what=what, way=way, **face)


def settle(gm):
    if gm.offered("gm-take-loss"):
        gm.press("gm-take-loss")


def obstacle(gm):
    kay, wren, sly = party(gm, kay="knight", wren="wizard", sly="spy")
    _obstacles_passed(gm, kay, wren, sly)
    _obstacles_not_passed(gm, kay, wren, sly)

    gm.send("new-day")
    plan(gm, kay, "capture", goblin=2, name="Sly fox", threat=1, base=3)
    sly.press("help-out")
    offer(sly, "smoke-bomb", "declaration")
    kay.throw(HIT, HIT, HIT, HIT, MISS)
    offer(wren, "mana", "hindsight_die", face=HIT)
    return {"kay": kay, "wren": wren, "sly": sly}


def _obstacles_passed(gm, kay, wren, sly):
    plan(gm, kay, "dispersal", goblin=3, ambush="heroes")
    wren.press("help-out")
    wren.press("step-back")
    offer(wren, "mana", "intention")
    offer(sly, "smoke-bomb", "declaration")
    sly.press("withdraw-offer")
    offer(sly, "smoke-bomb", "declaration")
    kay.roll(HIT, HIT, MISS)
    kay.press("share-loss", "more")
    kay.press("take-loss")
    for approach in ("extermination", "blitzkrieg", "assassination", "capture"):
        plan(gm, sly if approach == "assassination" else kay, approach, rat=1, base=1)
        (sly if approach == "assassination" else kay).roll(HIT)
        settle(gm)
    plan(gm, kay, "extermination", wolf=1, base=2)
    kay.throw(HIT, HIT, MISS)
    offer(wren, "mana", "hindsight_soften")
    kay.keep()
    gm.send("obstacle", ghost=1)
    gm.press("end-with-spell")


def _obstacles_not_passed(gm, kay, wren, sly):
    plan(gm, sly, "assassination", troll=4, dragon=8)
    offer(kay, "healing-potion", "declaration")
    offer(wren, "spell-scroll", "declaration")
    wren.do("sell", item="spell-scroll")
    sly.throw(MISS)
    gm.correct(sly, need=4)
    gm.act("grant-idea", gm.ids("encounters")[0], way="hindsight_die")
    sly.keep()
    settle(gm)
    gm.send("new-day")
    gm.send("obstacle", slime=1)
    gm.press("call-off")
    gm.send("obstacle", bandit=1)
    gm.press("to-fight")
    gm.press("call-off")


def finish_obstacle(gm, kay, wren, sly):
    gm.act("grant-idea", gm.ids("encounters")[0], way="hindsight_die", face=HIT)
    yield
    kay.keep()
    yield
    sly.press("share-loss", "more")
    wren.press("take-loss")
    assert gm.offered("put-away-encounter")


def pie(gm):
    kay, wren = party(gm, kay="knight", wren="wizard")
    gm.press("load-adventure")
    gm.press("start-prepared")
    wren.press("take-up-goal")
    for _scene in range(2):
        next_scene(gm)
        kay.roll(HIT)
        wren.roll(MISS)
    next_scene(gm)
    gm.press("gm-approach", "extermination")
    kay.press("lead")
    kay.roll(HIT, MISS)
    kay.press("share-loss", "more")
    return {"kay": kay, "wren": wren}


def next_scene(gm):
    gm.press("finish-scene")
    gm.press("start-prepared")


def finish_pie(gm, kay, wren):
    wren.press("take-loss")
    next_scene(gm)
    yield
    kay.press("act", "attack::0")
    kay.roll(HIT)
    gm.press("dismiss-foe")
    next_scene(gm)
    kay.roll(HIT)
    wren.roll(HIT)
    next_scene(gm)
    yield
    gm.press("finish-scene")
    assert gm.offered("put-adventure-away") and not gm.offered("finish-scene")
