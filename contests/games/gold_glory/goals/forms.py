"""Goals and awards, as the GM sets them and as a child asks for them."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from characters.codes import small_number
from characters.games.gold_glory.display.pictures import pictured_things
from characters.models import Game
from characters.portraits import things as pictures
from characters.rules import our_words, words
from characters.rules.gold_glory import awards
from characters.rules.gold_glory.awards import SIZE_NAMES, TITLE_LIMIT, Awards, goal_sizes
from characters.rules.gold_glory.numbers import MOST_GOAL_GLORY, MOST_GOAL_GOLD, MOST_GOAL_THINGS
from characters.rules.gold_glory.suggestions import GOAL_IDEAS, THINGS
from characters.rules.language import N_, Text, english
from characters.rules.our_words import to_store
from characters.rules.refusal import Refused
from characters.site.forms import WordsField, suggestions
from characters.site.picture_cards import Card
from characters.site.widgets import Chips
from contests.adventures.records import goal_key
from contests.dialogs.forms import Dialog, NamedNumbers, number_field, picture_field, seat_card
from contests.engine.access import require_game
from contests.engine.play import Play
from contests.engine.replies import SeatForm
from contests.engine.tabletop import Tabletop, Title
from contests.games.gold_glory.goals import actions
from contests.games.gold_glory.goals.records import GoalTerms, goal_terms
from contests.games.gold_glory.options import table_balance
from contests.models import Goal, Prepared, Seat
from contests.models.goals import GoalState

PARTY = "party"
_SMALL = "small"
_ON_BOARD = (GoalState.OFFERED, GoalState.TAKEN_UP)
_USUAL_REASON = N_("Find treasure")
our_words.note("story", [_USUAL_REASON])
_PARTY_CARD = Card(Text("The party"), "meeple-group")


def _things_field() -> WordsField:
    return WordsField(
        label=_("Things"),
        help_text=_("Such as a pony or a title. Put a comma between two."),
        what=_("The list of Things"),
        kind="thing",
        limit=(words.PHRASE_LIMIT + 2) * MOST_GOAL_THINGS,
        required=False,
        widget=forms.TextInput(attrs={"list": "thing-ideas"}),
    )


def _checked(gold: int, glory: int, things: str, picture: str, *, is_gift: bool = False) -> Awards:
    """The picture is for the first Thing. A picture alone gives a Thing of that name."""
    check = awards.checked_gift if is_gift else awards.checked_awards
    listed = tuple(
        to_store(thing, "thing") for each in things.split(",") if (thing := each.strip())
    )
    shown, name = (picture,) if picture else (), pictures.name_of(picture)
    if picture and listed in ((), (str(name),)):
        listed = (english(name),)
    try:
        return check(Awards(gold, glory, listed, shown))
    except Refused as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


class GoalForm(Dialog):
    """A title is enough. With `goal` in the address, it answers a proposal or changes an offer."""

    heading = _("Offer a goal")
    send = _("Offer it")
    template = "contests/games/gold_glory/goals/offer.html"
    can_be_saved = True
    ideas = [(Text(title), size, SIZE_NAMES[size]) for title, size in GOAL_IDEAS.items()]
    thing_ideas = THINGS

    title = WordsField(label=_("Goal"), what=_("A goal"), kind="story", limit=TITLE_LIMIT)
    size = forms.ChoiceField(
        label=_("What each hero gets"), initial=_SMALL, required=False, widget=Chips
    )
    gold = number_field(_("Gold instead"), 0, MOST_GOAL_GOLD)
    glory = number_field(_("Glory instead"), 0, MOST_GOAL_GLORY)
    things = _things_field()
    picture = picture_field()

    def prepare(self) -> None:
        self.sizes = goal_sizes(table_balance(self.tabletop.options))
        self.fields["size"].choices = [  # type: ignore[attr-defined]
            (size, Card(SIZE_NAMES[size], note=_("%(gold)d Gold, %(glory)d Glory") % vars(given)))
            for size, given in self.sizes.items()
        ]
        seated = self.tabletop.seated
        self.fields["who"] = forms.ChoiceField(
            label=_("Whose goal"),
            choices=[(PARTY, _PARTY_CARD), *((seat.key, seat_card(seat)) for seat in seated)],
            initial=self.query.get("seat", PARTY),
            required=False,
            widget=Chips,
        )
        self.instead_of = None
        if pk := self.query.get("goal"):
            unlocked = (GoalState.PROPOSED, GoalState.OFFERED)
            self.instead_of = actions.goal_named(self.tabletop.table, small_number(pk), *unlocked)
            self.initial = self._as_answers(self.instead_of)

    def _as_answers(self, goal: Goal) -> dict[str, Any]:
        owner, given = self.tabletop.seats.get(goal.owner_id or 0), goal.awards
        answers = {"title": goal.title, "who": owner.key if owner else PARTY}
        if goal.state == GoalState.PROPOSED:
            return answers | {"size": GOAL_IDEAS.get(goal.title, _SMALL)}
        size_of = {usual: size for size, usual in self.sizes.items()}
        size = size_of.get(Awards(given.gold, given.glory))
        amounts = {"size": size} if size else {"gold": given.gold, "glory": given.glory}
        listed = ", ".join(str(words) for words, _picture in pictured_things(given))
        things = {"things": listed, "picture": next(iter(given.pictures), "")}
        return answers | amounts | things

    def clean(self) -> None:
        answers = self.cleaned_data
        if not self.errors:
            usual = self.sizes[answers["size"] or _SMALL]
            gold = usual.gold if answers["gold"] is None else answers["gold"]
            glory = usual.glory if answers["glory"] is None else answers["glory"]
            self.awards = _checked(gold, glory, answers["things"], answers["picture"])

    def title_author(self) -> int | None:
        return self.instead_of.author_id if self.instead_of else super().title_author()

    def typed_title(self) -> Title:
        """A goal that we suggested is ours, even if a child asked for it."""
        title = self.cleaned_data["title"]
        return Title(title) if title in GOAL_IDEAS else super().typed_title()

    def _key(self) -> str:
        """A goal keeps the key that its scene gave it, however the GM rewords it."""
        if self.instead_of:
            return goal_terms(self.instead_of).key
        return goal_key(self.prepared) if self.prepared and self.scene else ""

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        who = answers["who"] or PARTY
        owner = None if who == PARTY else play.tabletop.seat(who).pk
        terms = GoalTerms(owner, self.awards, self._key())
        actions.offer(play, answers["title"], terms, self.title_author(), self.instead_of)


class CompleteForm(Dialog):
    """A goal that the children forgot to take up can be completed too."""

    heading = _("Complete a goal")
    send = _("Pay them")
    template = "contests/games/gold_glory/goals/complete.html"

    @classmethod
    def query_for(cls, tabletop: Tabletop, row: Prepared) -> dict[str, str] | None:
        """The GM may have dealt with the goal already, leaving only the scene's words to read."""
        key = goal_key(row)
        # Release 0.1.0 knew the goal by its title.
        named = Q(terms__key=key) | Q(title=key)
        goal = tabletop.table.goals.filter(named, state__in=_ON_BOARD).last()
        return {"goal": str(goal.pk)} if goal else None

    def prepare(self) -> None:
        pk = small_number(self.query.get("goal", ""))
        self.goal = actions.goal_named(self.tabletop.table, pk, *_ON_BOARD)
        self.ask_who(str(_("Who shares it")))
        if owner := self.tabletop.seats.get(self.goal.owner_id or 0):
            self.fields["seats"].initial = [owner.key]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.complete(play, self.goal, answers["seats"])


class FeastForm(Dialog):
    """The Feast in a scene of an adventure."""

    heading = _("Call a Feast")

    @classmethod
    def query_for(cls, tabletop: Tabletop, row: Prepared) -> dict[str, str] | None:
        """If nobody has earned one, there are only the scene's words to read."""
        is_earned = any(seat.hero.gold.has_feast for seat in tabletop.here)
        return {} if is_earned and not tabletop.table.feasting else None

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.call_feast(play)


class AwardForm(Dialog):
    heading = _("Give Gold or Things")
    send = _("Give")
    template = "contests/games/gold_glory/goals/award.html"
    thing_ideas = THINGS

    usual = NamedNumbers({10: _("A handful"), 50: _("A purse"), 200: _("A chest")})
    gold = number_field(_("Gold for each hero"), 0, MOST_GOAL_GOLD, 10, widget=usual, required=True)
    things = _things_field()
    picture = picture_field()
    title = WordsField(
        label=_("What it is for"),
        what=_("A reason"),
        limit=TITLE_LIMIT,
        kind="story",
        initial=_USUAL_REASON,
    )

    def prepare(self) -> None:
        self.ask_who()

    def clean(self) -> None:
        answers = self.cleaned_data
        if not self.errors:
            self.awards = _checked(
                answers["gold"], 0, answers["things"], answers["picture"], is_gift=True
            )

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.give(play, answers["title"], self.awards, answers["seats"])


class ProposalForm(SeatForm):
    whose = forms.ChoiceField(
        label=_("Who is it for?"),
        choices=[("me", Card(Text("Just me"), "flag-objective")), (PARTY, _PARTY_CARD)],
        initial="me",
        required=False,
        widget=Chips,
    )
    pick = suggestions(GOAL_IDEAS, _("Tap a goal"))
    typed = WordsField(
        label=_("Type one, or tap one"), what=_("A goal"), limit=TITLE_LIMIT, required=False
    )

    def prepare(self, tabletop: Tabletop, seat: Seat) -> None:
        require_game(tabletop.table, Game.GOLD)

    def clean(self) -> None:
        answers = self.cleaned_data
        if not self.errors and not (answers["pick"] or answers["typed"]):
            self.add_error("typed", _("Tap a goal, or type your own."))
