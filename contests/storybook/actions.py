"""Beginning a story on one device, with no GM or with a grown-up, and tapping its one button."""

from collections.abc import Sequence
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from characters.heroes.actions import lock_device, note_opened
from characters.models import Hero, plain
from characters.rules.language import current
from characters.rules.refusal import require
from characters.site import storage
from contests import limits
from contests.adventures.actions import is_under_way, load
from contests.adventures.records import cover_at, row_in_view
from contests.bookshelf.actions import play_at
from contests.bookshelf.records import Book
from contests.engine import access, topics
from contests.engine.games import GAMES
from contests.engine.play import Play, require_current
from contests.engine.write import playing
from contests.lobby.actions import ask_to_join, let_in
from contests.models import Keeper, Options, Seat, StandIn, Table, Teller
from contests.rules.adventures.shape import Adventure
from contests.seats.namesakes import accept_name
from contests.storybook import narrator
from contests.storybook.cues import cue_for
from contests.storybook.records import seats_on
from contests.tables.actions import USUAL_NAME, open_table, set_language
from contests.tables.housekeeping import erase_story

_NAME_LIMIT = Table._meta.get_field("name").max_length


@transaction.atomic
def begin_story(device: str, heroes: Sequence[Hero], adventure: Adventure, zone: str) -> Table:
    """If these heroes are in the middle of this adventure already, they go on with that."""
    require(
        all(hero.game == adventure.game for hero in heroes), _("That story is for the other game.")
    )
    lock_device(device)
    stories = list(access.narrated(device).order_by("-opened_on", "-pk"))
    for table in stories:
        if _is_same_story(table, heroes, adventure):
            return table
    # The oldest makes way, and a finished one before any other.
    for table in sorted(stories, key=is_under_way, reverse=True)[limits.STORIES_PER_DEVICE - 1 :]:
        erase_story(table)
    balance = plain(GAMES[adventure.game].latest_balance)
    options = Options(check_words=False, real_dice=True, fatigue=False, balance=balance)
    table = Table.objects.create(
        game=adventure.game,
        name=adventure.title[:_NAME_LIMIT],
        teller=Teller.NARRATOR,
        language=current(),
        time_zone=zone,
        chosen_options=plain(options),
    )
    Keeper.objects.create(table=table, device=device, is_gm=False)
    with playing(pk=table.pk) as play:
        for hero in heroes:
            _seat_stand_in(play, hero, device)
        load(play, adventure)
        narrator.open_page(play)
        narrator.follow_scene(play)
    return table


def _is_same_story(table: Table, heroes: Sequence[Hero], adventure: Adventure) -> bool:
    party = StandIn.objects.filter(seat__table=table).values_list("hero", flat=True)
    is_same = table.game == adventure.game and cover_at(table).key == adventure.key
    return is_same and is_under_way(table) and set(party) == {hero.pk for hero in heroes}


def _seat(play: Play, hero: Hero, device: str) -> Seat:
    seat = ask_to_join(play, hero, device)
    let_in(play, seat)
    return seat


def _seat_stand_in(play: Play, hero: Hero, device: str) -> None:
    copy = Hero(game=hero.game, name=hero.name, looks=hero.looks, adds_up=hero.adds_up)
    copy.sheet = play.game.storybook.rested(hero.sheet)
    copy.save()
    StandIn.objects.create(seat=_seat(play, copy, device), hero=hero, first_data=copy.data)


def follow_language(table: Table, language: str) -> None:
    """With no GM to pick one, a story is in the language that its browser has now."""

    def change() -> None:
        with playing(pk=table.pk) as play:
            set_language(play, language)

    if table.language != language:
        storage.try_to_write(change)


def refresh_stand_ins(table: Table) -> None:
    """A hero may have been renamed or dressed afresh since the story was last open."""
    for stand_in in StandIn.objects.filter(seat__table=table).select_related("hero", "seat__owner"):
        hero, copy = stand_in.hero, stand_in.seat.hero
        note_opened(hero)
        if not hero.damage and (hero.name, hero.looks) != (copy.name, copy.looks):
            storage.try_to_write(partial(_refresh, stand_in))


def _refresh(stand_in: StandIn) -> None:
    with playing(pk=stand_in.seat.table_id) as play:
        seat = play.tabletop.seats[stand_in.seat_id]
        play.store(seat.hero, name=stand_in.hero.name, looks=stand_in.hero.looks)
        accept_name(play, seat)
        play.touch(topics.LOG)
        play.announce("rename")


def set_adds_up(play: Play, seat: Seat, adds_up: bool) -> None:
    """The hero remembers it too, unless they are at a table."""
    require_current(seat.is_seated)
    play.store(seat.hero, adds_up=adds_up)
    Hero.objects.filter(stand_ins__seat=seat, seat_key="").update(adds_up=adds_up)
    play.announce("adds-up")


@transaction.atomic
def sit_together(device: str, heroes: Sequence[Hero], book: Book, zone: str) -> Table:
    """The device hosts the table, and holds the heroes. A second tap finds the first's table."""
    lock_device(device)
    if table := table_of(device, heroes):
        return table
    table = open_table(device, book.adventure.game, str(USUAL_NAME), zone)
    with playing(pk=table.pk) as play:
        options = play.table.chosen_options | {"real_dice": True}
        play.store(play.table, teller=Teller.TOGETHER.value, chosen_options=options)
        for hero in heroes:
            _seat(play, hero, device)
        play_at(play, book, device)
    return play.table


def table_of(device: str, heroes: Sequence[Hero]) -> Table | None:
    """The table on this device at which they all sit together already, if there is one."""
    keys = Hero.objects.filter(pk__in=[hero.pk for hero in heroes]).values("seat_key")
    seats = list(Seat.objects.filter(key__in=keys).values_list("table", flat=True))
    if len(seats) < len(heroes) or len(set(seats)) != 1:
        return None
    return access.hosted(device).filter(pk=seats[0], teller=Teller.TOGETHER).first()


def go_on(play: Play, device: str, key: str) -> None:
    cue = require_current(cue_for(play.tabletop, seats_on(play.tabletop, device)))
    require_current(cue.key == key)
    cue.act(play)


def pass_over(play: Play, key: str) -> None:
    """With no GM to sort it out, a scene whose step is refused goes on without it."""
    row = require_current(row_in_view(play.table))
    require_current(not row.used and key == f"start-{row.pk}")
    narrator.pass_over(play, row)
