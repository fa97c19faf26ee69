"""The table itself: opening it, its links and options, pausing, Undo and closing."""

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.models import Hero, Holding, plain
from characters.rules.language import current
from characters.rules.refusal import require
from characters.site import storage
from characters.site.merging import merged
from contests import limits
from contests.engine import access, topics
from contests.engine.events import plain_entry
from contests.engine.games import GAMES
from contests.engine.play import Play, require_current
from contests.engine.tabletop import open_roll
from contests.engine.undo import Undone, take_back_step
from contests.lobby.actions import release_heroes, resume_play, return_heroes
from contests.models import (
    Keeper,
    Knock,
    Options,
    OwnAdventure,
    Roll,
    RollState,
    Seat,
    SeatStatus,
    Table,
    Undo,
    tables,
)
from contests.rolls.actions import cancel_roll, clear_dice, close_roll
from contests.rolls.reopening import settle_again
from contests.seats import namesakes, words

USUAL_NAME = gettext_lazy("Our adventure")
PAUSED = plain_entry("paused", gettext_lazy("The game was paused."))
RESUMED = plain_entry("resumed", gettext_lazy("The game goes on."))
LAPSED = plain_entry("lapsed", gettext_lazy("%(hero)s has left, so that roll does not count"))


@transaction.atomic
def open_table(device: str, game: str, name: str, time_zone: str, language: str = "") -> Table:
    """With no `language`, it has the reader's."""
    language = language or current()
    options = plain(Options(balance=plain(GAMES[game].latest_balance)))
    table = Table.objects.create(
        game=game,
        name=_name_in(language, name),
        language=language,
        time_zone=time_zone,
        chosen_options=options,
    )
    add_keeper(table, device, is_gm=True)
    return table


def _name_in(language: str, name: str) -> str:
    """The name that we suggested follows the table's language. The GM's own stays."""
    is_ours = name == str(USUAL_NAME)
    with translation.override(language):
        return str(USUAL_NAME) if is_ours else name


def set_language(play: Play, language: str) -> None:
    """Each screen sees that its next push is in another language, and loads its page again."""
    if language != play.table.language:
        play.store(play.table, language=language, name=_name_in(language, play.table.name))
        play.touch(topics.LOG)
        play.announce("language")


def add_keeper(table: Table, device: str, *, is_gm: bool) -> None:
    require(
        access.hosted(device).exclude(pk=table.pk).count() < limits.TABLES_PER_DEVICE,
        _("This device hosts %d tables, which is the most. Delete one first.")
        % limits.TABLES_PER_DEVICE,
    )
    Keeper.objects.get_or_create(table=table, device=device, is_gm=is_gm)


@transaction.atomic
def forget_device(device: str) -> set[int]:
    """The heroes and tables are kept, for their cards and links. Returns the tables' ids."""
    seats = Seat.objects.filter(owner__holdings__device=device)
    keepers, knocks = Keeper.objects.filter(device=device), Knock.objects.filter(device=device)
    watched = {
        pk for rows in (seats, keepers, knocks) for pk in rows.values_list("table", flat=True)
    }
    for rows in (keepers, knocks, Holding.objects.filter(device=device)):
        rows.delete()
    OwnAdventure.objects.filter(device=device).update(device="")
    return watched


def check_screens(play: Play) -> None:
    """Closes the sockets of any screen that may no longer watch."""
    play.touch(topics.ACCESS, topics.DOOR)
    play.record("forget", undo=Undo.NEVER)


def note_opened(table: Table) -> None:
    """The day never moves back, or a clock that was wrong for a while would expire the table."""
    if table.opened_on < (today := timezone.localdate()):
        storage.try_to_write(lambda: Table.objects.filter(pk=table.pk).update(opened_on=today))
        # A hero whom the GM plays may never have a page of their own opened.
        seated = Hero.objects.filter(seats__table=table, seats__status=SeatStatus.SEATED)
        storage.try_to_write(lambda: seated.update(opened_on=today))


def set_paused(play: Play, paused: bool) -> None:
    """Who asked for a pause is never stored, so a child can do it without being asked why."""
    require_current(play.table.paused != paused)
    play.store(play.table, paused=paused)
    play.announce("pause" if paused else "resume", PAUSED if paused else RESUMED)


def set_options(play: Play, name: str, locked: bool, options: Options) -> None:
    play.store(play.table, name=name, locked=locked, chosen_options=plain(options))
    play.tabletop.options = options
    if not options.check_words:
        for seat in play.tabletop.seated:
            play.store(seat, held_words=seat.refused_words)
            if seat.hero.name != seat.accepted_name and words.needs_no_check(play, seat):
                namesakes.accept_name(play, seat)
        play.touch(topics.LOG)
    # An option can change play that is under way.
    resume_play(play)
    play.announce("options")


def set_notes(play: Play, typed: str, was: str | None = None) -> None:
    """`was` is the notes that the GM began from. Without it, they are simply replaced."""
    notes = typed if was is None else merged(was, play.table.notes, typed)
    # Two tabs may pass the limit together. The GM then sees all of it, and can choose what to cut.
    require(
        len(notes) <= 2 * limits.NOTES_LENGTH,
        _("With what another tab has saved, these notes are too long. Please shorten them."),
    )
    if notes != play.table.notes:
        play.store(play.table, notes=notes)
        play.record("notes", undo=Undo.NEVER)


def replace_gm_link(play: Play, own_device: str) -> None:
    """Whoever had the old link could read the big screen's link too, so both are replaced."""
    play.table.keepers.exclude(device=own_device).delete()
    play.store(play.table, gm_code=tables.new_gm_code())
    replace_screen_link(play)


def replace_screen_link(play: Play) -> None:
    play.table.keepers.filter(is_gm=False).delete()
    play.store(play.table, screen_code=tables.new_screen_code())
    play.touch(topics.ACCESS)
    play.announce("link")


def close_table(play: Play) -> None:
    if not play.table.deleted_at:
        release_heroes(play)
    play.store(play.table, deleted_at=timezone.now())
    play.touch(topics.ACCESS)
    play.announce("close")


def bring_back(play: Play, device: str) -> None:
    add_keeper(play.table, device, is_gm=True)
    if play.table.deleted_at:
        play.store(play.table, deleted_at=None)
        return_heroes(play)
        play.touch(topics.ACCESS, topics.LOG)
        play.announce("reopen")


def undo(play: Play, seen: int) -> Undone:
    undone = take_back_step(play, seen)
    for seat in play.tabletop.seated:
        words.drop_gone(play, seat)
    play.touch(topics.LOG)
    play.announce("undo", undone)
    settle_again(play, undone)
    # Undo may have reopened the roll of a hero who is no longer here, so close it. A roll in a
    # contest is left to `resume_play`, because closing it moves the contest.
    for seat in play.tabletop.seats.values():
        if not seat.is_here and (roll := open_roll(seat)) and not roll.contest_id:
            _let_lapse(play, seat, roll)
    resume_play(play)
    return undone


def _let_lapse(play: Play, seat: Seat, roll: Roll) -> None:
    """Undo has opened the roll of a hero who has gone, and so cannot keep it again."""
    if roll.state == RollState.CALLED:
        cancel_roll(play, roll)
        return
    close_roll(play, roll)
    if play.game.roll_topics(roll):
        # It was part of an encounter, which goes on without it.
        if play.table.stage == roll.pk:
            clear_dice(play)
        play.record("part", LAPSED, seat=seat, undo=Undo.ALONG)
