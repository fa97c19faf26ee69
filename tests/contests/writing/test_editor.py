"""The editor, through tabs that each send their whole form, as a browser does."""

import pytest
from django.urls import reverse

from characters.site.merging import merged_words
from contests.rules.adventures.shape import Kind
from tests.contests.adventures.kit import BELL, OURS, load
from tests.contests.bookshelf.kit import key_in, press, saved
from tests.kit import GM, HTMX, Person, text_of
from tests.pages import fields_of, parse

pytestmark = pytest.mark.both_databases


class Tab:
    def __init__(self, person, key, scene=None):
        self.person, self.key = person, key
        self.address = (
            reverse("edit-scene", args=[key, scene])
            if scene
            else reverse("edit-adventure", args=[key])
        )
        self.page = person.client.get(self.address)
        self.fields = fields_of(parse(self.page.text).find(".//form[@hx-trigger]"))

    def type(self, *, hears=True, **answers):
        """Without `hears`, the reply is lost on its way back."""
        self.fields |= answers
        reply = self.person.client.post(self.address, self.fields, headers=HTMX)
        assert reply.status_code == 200
        if hears:
            self.fields |= fields_of(parse(reply.text))
        return text_of(reply)

    def press(self, **button):
        return self.person.client.post(self.address, self.fields | button)


@pytest.fixture
def key(gm):
    return key_in(gm.post("write-adventure", game="distant", title="Moth Night"))


@pytest.fixture
def tab(gm, key):
    return Tab(gm, key, "start")


def first(tab):
    return saved(tab.person, tab.key).scenes[0]


def ways(person, key):
    return {s.id: [each.next for each in s.outcomes] for s in saved(person, key).scenes}


def test_three_scenes_lead_on_by_default_and_play(gm, pip, key, tab):
    assert "nothing to read yet" in text_of(tab.page)
    assert "nothing to read" not in tab.type(
        place="cave", cast=["bat"], read="It is  dark.\r\nVery."
    )
    tab.press(new="scene-aaaa"), tab.press(new="scene-aaaa")
    second = Tab(gm, key, "scene-aaaa")
    second.type(kind="roll", read="Jump!")
    second.type(uses=["athletics"], difficulty="hard", outcome2_words="Splash.")
    second.press(new="scene-bbbb")
    Tab(gm, key, "scene-bbbb").type(read="Home.")
    assert ways(gm, key) == {
        "start": ["scene-aaaa"],
        "scene-aaaa": ["scene-bbbb"] * 2,
        "scene-bbbb": [None],
    }
    assert first(tab).read == "It is dark. Very."
    rows = load(gm, key)
    gm.act("finish-scene", rows["start"].pk), gm.act("start-prepared", rows["scene-aaaa"].pk)
    assert pip.roll.terms["difficulty"] == 12 and gm.table.picture["place"] == "cave"


@pytest.mark.parametrize("ours", OURS)
def test_sending_a_scene_back_untouched_changes_nothing(db, ours):
    person = Person()
    key = key_in(person.post("copy-adventure", ours))
    for scene in {each.step.kind: each for each in OURS[ours].scenes}.values():
        assert "Saved." in Tab(person, key, scene.id).type()
    assert saved(person, key).scenes == OURS[ours].scenes


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_every_kind_of_step_can_be_written_and_started(db, game):
    gm = GM(game)
    gm.seat_child()
    key = key_in(gm.post("write-adventure", game=game))
    tab = Tab(gm, key, "start")
    kinds = [each.get("value") for each in parse(tab.page.text).iterfind(".//input[@name='kind']")]
    for kind in (each for each in kinds if each != Kind.PAYMENT):
        tab.type(kind=kind, read="Go.")
        assert "Still to do" not in tab.type(
            thing="A hat", outcome1_label="Up", outcome2_label="Down"
        )
        other = GM(game)
        other.client.cookies = gm.client.cookies
        other.key = gm.post("host", game=game, name=kind).url.split("/")[2]
        other.seat_child()
        assert other.act("start-prepared", load(other, key)["start"].pk).status_code == 204, kind
        assert other.table.scene


def test_trying_another_kind_of_step_loses_nothing(tab):
    tab.type(kind="roll"), tab.type(outcome2_words="Splash.", number="9")
    tab.type(kind="tell")
    assert len(first(tab).outcomes) == 1
    tab.type(kind="roll")
    assert (first(tab).outcomes[1].words, first(tab).step.difficulty) == ("Splash.", 9)


def test_a_new_scene_is_made_once_for_each_branch(gm, key, tab):
    tab.type(kind="choice")
    tab.type(outcome1_label="Up", outcome1_next="+", hears=False), tab.type(), tab.type()
    tab.type(outcome2_label="Down", outcome2_next="+")
    (_, (up, down)), *ends = ways(gm, key).items()
    assert dict(ends) == {up: [None], down: [None]}


def test_two_tabs_lose_nothing(gm, key, tab):
    tab.type(read="The moth is big.")
    other = Tab(gm, key, "start")
    tab.type(read="The moth is big. It wants a lamp.", place="cave")
    assert "both changes are kept" in other.type(read="The old moth is big.", title="Moth")
    other.type(read="The very old moth is big.")
    scene = first(tab)
    assert scene.read == "The very old moth is big. It wants a lamp."
    assert (scene.title, scene.picture.place) == ("Moth", "cave")
    one, two = Tab(gm, key), Tab(gm, key)
    one.type(pitch="Moths."), two.type(title="Lamp Night")
    assert (saved(gm, key).pitch, saved(gm, key).title) == ("Moths.", "Lamp Night")


@pytest.mark.parametrize(
    ("was", "stored", "typed", "joined"),
    [
        ("", "A mo", "A moth flies", "A moth flies"),
        ("", "A moth flies", "A mo", "A moth flies"),
        ("", "A cat.", "And a dog.", "A cat. And a dog."),
        ("a b c", "a c", "a b c d", "a c d"),
        ("a red hat", "a blue hat", "a pink hat", "a blue pink hat"),
    ],
)
def test_words_are_joined(was, stored, typed, joined):
    assert merged_words(was, stored, typed) == joined


def test_a_bad_answer_is_named_and_holds_back_no_other(gm, key, tab):
    other = Tab(gm, key, "start")
    said = tab.type(cast=["bat", "rat", "owl", "cat", "fox"], read="a " * 400)
    assert "Not saved: “Who is there” has room for 4" in said and len(first(tab).read) == 799
    assert "“Read aloud” is too long" in other.type(read="b " * 400, title="Kept")
    assert (first(tab).title, first(tab).read[0]) == ("Kept", "a")
    refused = other.press(then="outline")
    assert refused.status_code == 422 and "b b b" in refused.text


@pytest.mark.parametrize("was", ["", "[", "7", '{"kind": [], "read": 3, "cast": {}}', "[" * 9999])
def test_a_muddled_form_still_saves_its_words(tab, was):
    tab.type(was=was, read="Hello.")
    assert first(tab).read == "Hello."


def test_scenes_are_copied_moved_deleted_and_brought_back(gm):
    key = key_in(gm.post("copy-adventure", BELL.key))
    typing, page = Tab(gm, key, "goose"), gm.get("edit-adventure", key)
    for label in ("Copy Hunt for clues", "Down Hunt for clues", "Delete Win over the ferry"):
        press(gm, page, label), press(gm, page, label)
    copy, *rest = ways(gm, key)
    assert rest[:2] == ["clues", "flock"] and len(rest) == len(BELL.scenes) - 1
    assert "It leads to “goose”, and there is no such scene" in text_of(
        gm.get("edit-adventure", key)
    )
    assert "This scene has been deleted" in typing.type(note="Typed too late.")
    press(gm, gm.get("edit-adventure", key), "Bring back")
    assert list(ways(gm, key))[:4] == [copy, "clues", "goose", "flock"]
    assert saved(gm, key).scene("goose").note == "Typed too late."


def test_a_scene_that_is_added_in_the_middle_is_on_the_way(gm):
    key = key_in(gm.post("copy-adventure", BELL.key))
    Tab(gm, key, "counting").press(new="scene-aaaa")
    assert ways(gm, key)["counting"] == ["scene-aaaa"] * 2
    assert ways(gm, key)["scene-aaaa"] == ["tiptoe"]


@pytest.mark.parametrize(
    ("id", "around"), [("rattle", "Deleted Bring back 9. Ride"), ("morning", "Bring back Add a")]
)
def test_the_way_back_is_where_the_scene_was(gm, id, around):
    key = key_in(gm.post("copy-adventure", BELL.key))
    assert around in text_of(gm.tap("delete-scene", key, id))


def test_the_only_scene_cannot_be_deleted(gm, key):
    assert "needs one scene" in text_of(gm.tap("delete-scene", key, "start"))


def test_the_odds_are_for_typical_heroes_until_some_are_seated(gm, tab):
    tab.type(kind="roll")
    assert "For four typical new heroes At difficulty" in tab.type(uses=["lineage"], number="10")
    gm.seat_child()
    assert "For the heroes at The Old Mill At difficulty 10, a hero succeeds 62%" in tab.type()
