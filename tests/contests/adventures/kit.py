"""Adventures for tests: ours by key, and small ones that are made to order."""

from contests.adventures.records import scene_of, scenes_at
from contests.bookshelf.records import shipped
from contests.rules.adventures.shape import Adventure, Kind, Outcome, Scene, Step, When

OURS = {book.key: book.adventure for book in shipped()}
BELL, PIE = OURS["morning-bell"], OURS["runaway-pie"]


def load(gm, key=None):
    """The table's rows by their scenes' ids. With no key, it is the next one on the shelf."""
    gm.act("play-adventure", key) if key else gm.act("load-adventure")
    return {scene_of(row).id: row for row in scenes_at(gm.table)}


def begin(gm, row):
    gm.act("return-to-scene", row.pk), gm.act("start-prepared", row.pk)


def in_view(gm):
    row = scenes_at(gm.table).filter(finished=False).first()
    return row and scene_of(row).id


def words(scene, key):
    return scene.by_key[key].words


def tell(id, to=None, **outcome):
    return Scene(id, id.title(), read=f"Words of {id}.", outcomes=(Outcome(next=to, **outcome),))


def stepping(id, step, **leads):
    outcomes = tuple(Outcome(When(when), next=to) for when, to in leads.items())
    return Scene(id, id.title(), read=f"Words of {id}.", step=step, outcomes=outcomes)


def choice(id, *cards):
    """Each card is where it leads, and then anything that it needs."""
    outcomes = tuple(Outcome(When.CARD, f"To {to}", "", *needs, next=to) for to, *needs in cards)
    return Scene(id, id.title(), read="Which way?", step=Step(Kind.CHOICE), outcomes=outcomes)


def adventure(*scenes, game="distant", title="The Test"):
    return Adventure(title=title, game=game, scenes=scenes)
