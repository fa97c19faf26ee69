"""Nothing that a child types or picks in an edit is lost, or kept without their knowing."""

import pytest

from characters.rules.distant import changes
from characters.rules.distant.choices import Details, NamedItem
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.gold_glory import training
from tests.characters.builder.screen import Screen
from tests.characters.games.gold_glory.playing import ready
from tests.kit import GM, Child

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]
KEEP, WAITS = "Keep my changes", "changes that you have not kept"


class Editor(Screen):
    def __init__(self, game, seated):
        self.gm = GM(game) if seated else None
        self.child = self.gm.seat_child() if seated else Child()
        hero = self.child.hero if seated else self.child.make_hero(game=game)
        super().__init__(self.child, hero.key)

    def judge(self, answer="yes"):
        if self.gm and (proposal := self.child.seat.proposal):
            self.gm.act("judge-change", self.child.key, stamp=proposal["stamp"], answer=answer)
        return self.open("hero-sheet")

    def becomes(self, sheet):
        hero = self.hero
        hero.sheet = sheet
        hero.save()


@pytest.fixture(params=["alone", "seated"])
def editor(request):
    return lambda game="distant": Editor(game, request.param == "seated")


@pytest.mark.parametrize("way", [KEEP, "Back", "What do you look like?"])
@pytest.mark.parametrize(
    ("game", "question", "field"),
    [
        ("distant", "name", "name"),
        ("distant", "talent-burglary", "typed"),
        ("distant", "reword", "talent_0"),
        ("gold", "name", "name"),
        ("gold", "specialization", "typed"),
    ],
)
def test_typed_words_are_kept_however_the_question_is_left(editor, game, question, field, way):
    screen = editor(game).edit().at(question).tap(way, **{field: "Sir Wobble"})
    if way != KEEP:
        assert screen.question != question
        screen.tap(KEEP)
    assert "Sir Wobble" in screen.judge().text


def test_a_hat_is_kept_with_no_script(editor):
    assert editor().edit().at("portrait").tap(KEEP, hat="crown").hero.portrait.hat == "crown"


@pytest.mark.parametrize("way", [KEEP, "Back"])
def test_words_that_cannot_be_kept_stay_in_their_box_with_the_reason(editor, way):
    screen = editor().edit().at("name").tap(way, name="n" * 31)
    assert "30 letters at most" in screen.text and "n" * 31 in screen.page.text


def test_never_mind_throws_away_whatever_was_typed(editor):
    screen = editor().edit().tap("Map Keeper")
    before = screen.hero.data
    hero = screen.at("name").tap("Never mind", name="n" * 31).hero
    assert (hero.name, hero.data, hero.draft) == ("Pip", before, None)


def test_half_an_item_is_kept_and_asked_for_again(editor):
    screen = editor().edit().at("second-inheritance").tap("Named Item")
    screen.tap("Back", typed="Mr Spoon").tap(KEEP)
    assert screen.question == "item"
    screen.tap(KEEP, good_for="Soup").judge()
    assert screen.hero.distant.items == (NamedItem("Mr Spoon", "Soup"),)


@pytest.mark.parametrize(
    ("game", "question", "field"),
    [
        ("distant", "name", "name"),
        ("distant", "talent-burglary", "typed"),
        ("gold", "specialization", "typed"),
    ],
)
def test_words_that_were_rubbed_out_are_asked_for_again(editor, game, question, field):
    screen = editor(game).edit().at(question).tap("Back", **{field: "W"})
    screen.at(question).tap(KEEP, **{field: ""})
    assert screen.question == question and "Nearly there" in screen.text


def test_words_saved_just_after_never_mind_are_dropped_quietly(editor):
    screen = editor().edit().tap("Never mind")
    reply = screen.child.tap("build-step", screen.key, "name", do="save", name="Kay")
    assert (reply.status_code, screen.hero.draft) == (204, None)


@pytest.mark.parametrize("way", ["Next", "Back"])
def test_words_are_kept_though_another_tab_has_finished_the_edit(editor, way):
    screen = editor().edit().at("talent-burglary")
    Screen(screen.child, screen.key).at("extra-die").tap("From 1 to 2").tap(KEEP)
    screen.tap(way, typed="Sir Wobble").tap(KEEP).judge()
    assert "Sir Wobble" in screen.text and screen.hero.distant.choices.extra_die != "perception"


@pytest.mark.parametrize("game", ["distant", "gold"])
@pytest.mark.parametrize(("answer", "name"), [("Go on", "Sir Wobble"), ("Start again", "Pip")])
def test_a_forgotten_edit_shows_and_edit_asks_about_it(editor, game, answer, name):
    screen = editor(game).edit().at("name").tap("Next", name="Sir Wobble")
    assert WAITS in screen.open("hero-sheet").text
    assert "Changes not kept" in screen.child.get("heroes").text
    assert KEEP not in screen.edit().text
    assert screen.tap(answer).tap(KEEP).hero.name == name
    assert WAITS not in screen.text


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_an_edit_that_changed_nothing_does_not_wait(editor, game):
    screen = editor(game).edit().at("name").tap("Next").tap("Back")
    assert WAITS not in screen.open("hero-sheet").text
    assert KEEP in screen.edit().text


def test_the_gm_is_not_shown_an_edit_that_waits():
    screen = Editor("distant", seated=True).edit().tap("Map Keeper")
    assert WAITS not in screen.gm.get("seat-sheet", screen.child.key).text


def test_every_question_is_one_tap_away_even_with_a_point_unspent(editor):
    screen = editor("gold").edit().tap("Less Might")
    for step in screen.page.context["steps"]:
        assert screen.at("attributes").tap(step.question).question == step.slug


def test_keeping_with_a_point_unspent_leads_to_that_question(editor):
    screen = editor("gold").edit().at("skills").tap("Less Fight").at("name").tap(KEEP, name="Kay")
    assert (screen.page.status_code, screen.question) == (200, "skills")
    assert "Nearly there" in screen.text
    assert screen.tap("More Lore").tap(KEEP).hero.name == "Kay"


def test_a_specialization_is_not_asked_for_a_skill_that_is_gone(editor):
    screen = editor("gold").edit().at("skills")
    skill = screen.hero.gold.choices.specialization.skill
    screen.tap(f"Less {skill.label}").tap(f"Less {skill.label}")
    assert screen.open("build-step", "specialization").question == "skills"


def test_an_edit_that_a_purchase_has_ruled_out_stays_open_with_the_reason(editor):
    screen = editor("gold").edit().at("skills").tap("Less Heal").tap("More Craft")
    screen.becomes(training.buy(ready("knight", glory=9), "skill:heal:2"))
    assert "Heal must start at 1" in screen.tap(KEEP).text
    screen.at("skills").tap("Less Craft").tap("More Heal").tap(KEEP)
    assert screen.hero.draft is None


def test_an_edit_that_waits_learns_what_glory_has_bought_since(editor):
    screen = editor("gold").edit().at("name").tap("Next", name="Kay")
    screen.becomes(training.buy(ready("knight", glory=9), "skill:heal:2"))
    assert "Raised with Glory" in screen.edit().at("skills").text


def test_an_inheritance_that_the_gm_wakes_meanwhile_stands(editor):
    screen = editor().edit().at("second-inheritance").tap("Let it sleep").tap(KEEP).judge()
    screen.edit().at("second-inheritance").tap("Bookworm").at("name").tap("Next", name="Kay")
    woken = changes.wake(screen.hero.distant, INHERITANCES["company"], Details(followers=6))
    screen.becomes(woken)
    hero = screen.edit().tap("Go on").tap(KEEP).hero
    assert (hero.name, hero.sheet) == ("Kay", woken)


def test_a_second_edit_before_the_gm_answers_keeps_both():
    screen = Editor("distant", seated=True).edit().tap("Map Keeper")
    while screen.tap(KEEP).hero.draft:
        screen.tap("Next", typed="Maps")
    screen.edit().at("talent-athletics").tap(KEEP, typed="Cartwheels").judge()
    assert "Map Keeper" in screen.text and "Cartwheels" in screen.text


def swap_a_point(screen, less, more):
    return screen.edit().tap(f"Less {less}").tap(f"More {more}").tap(KEEP)


def test_a_second_edit_keeps_both_in_gold_and_glory():
    screen = swap_a_point(Editor("gold", seated=True), "Might", "Wits")
    screen.edit().at("specialization").tap(KEEP, typed="Cartwheels").judge()
    assert "Cartwheels" in screen.text and screen.hero.gold.choices.attributes["might"] == 4


def test_a_new_hat_leaves_the_gms_question_as_it_is():
    screen = swap_a_point(Editor("gold", seated=True), "Might", "Wits")
    asked = screen.child.seat.proposal
    screen.edit().at("portrait").tap(KEEP, hat="crown")
    screen.edit().tap("Less Might").tap("Never mind")
    assert screen.child.seat.proposal == asked


def test_changing_back_takes_the_question_away_from_the_gm():
    screen = swap_a_point(Editor("gold", seated=True), "Might", "Wits")
    assert swap_a_point(screen, "Wits", "Might").child.seat.proposal is None


def test_a_change_that_the_gm_refuses_drops_out_of_the_next_edit():
    screen = swap_a_point(Editor("gold", seated=True), "Might", "Wits")
    screen.edit().at("name").tap("Next", name="Kay").judge("no").at("portrait").tap(KEEP)
    assert (screen.hero.name, screen.child.seat.proposal) == ("Kay", None)


@pytest.mark.parametrize("way", ["remove", "leave"])
def test_an_edit_that_the_gm_never_answered_waits_on_the_sheet(way):
    screen = Editor("distant", True)
    screen.edit().at("talent-burglary").tap(KEEP, typed="Cartwheels")
    if way == "remove":
        screen.gm.act("remove", screen.child.key)
    else:
        screen.child.post("seat-leave", screen.child.key)
    assert "Changes not kept" in screen.child.get("heroes").text
    screen.child.post("hero-finish", screen.hero.key)
    assert "Cartwheels" in str(screen.hero.data)


def test_accepting_a_name_leaves_a_newer_one_in_the_edit():
    screen = Editor("distant", True)
    screen.edit().at("name").tap(KEEP, name="Sir Woble")
    screen.edit().at("name").tap("What do you look like?", name="Sir Wobble")
    screen.gm.act("judge-name", screen.child.key, name="Sir Woble", answer="yes")
    assert screen.child.seat.name == "Sir Woble"
    assert screen.tap(KEEP).hero.name == "Sir Wobble"
