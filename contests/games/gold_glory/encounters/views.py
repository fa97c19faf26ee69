"""The taps of obstacles, fights and marches. Any hero may agree to the shares of a loss."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from characters.codes import small_number
from characters.games.gold_glory.forms.day import Cast
from characters.models import Game
from characters.site.forms import Form
from characters.site.http import Request, redirect_whole_page
from contests.engine.access import require_game, seated_hero
from contests.engine.play import Play, require_current
from contests.engine.replies import show_dialog, to_the_table
from contests.engine.tabletop import Tabletop
from contests.engine.write import Action, gm_action, seat_action
from contests.games.gold_glory.encounters import forms
from contests.games.gold_glory.encounters.actions import exploring, fights, flow, obstacles
from contests.games.gold_glory.encounters.display.fights import aid_for
from contests.models import RollState, Seat
from contests.rolls.actions import roll_awaiting


def _at_obstacle(action: Callable[..., None], form: type[Form] = Form) -> Action:
    """Calls `action` with the obstacle, the hero who tapped if any, and the answers by name."""

    def tap(request: Request, play: Play, *seat: Seat, encounter: int) -> None:
        answers = form(request.POST).answers()
        action(play, obstacles.current_obstacle(play, encounter), *seat, **answers)

    return tap


vote = seat_action()(_at_obstacle(obstacles.vote, forms.ApproachForm))
lead = seat_action()(_at_obstacle(obstacles.lead, forms.LeadForm))
help_out = seat_action()(_at_obstacle(obstacles.help_out))
step_back = seat_action()(_at_obstacle(obstacles.step_back))
offer = seat_action()(_at_obstacle(obstacles.offer, forms.SpendForm))
withdraw = seat_action()(_at_obstacle(obstacles.withdraw))
share = seat_action()(_at_obstacle(obstacles.shift_share, forms.ShareForm))
set_base = gm_action()(_at_obstacle(obstacles.set_base, forms.BaseForm))
grant_idea = gm_action()(_at_obstacle(obstacles.grant_idea, forms.WayForm))
to_fight = gm_action()(_at_obstacle(obstacles.to_fight))


def _choose(request: Request, play: Play, *_seat: Seat, encounter: int) -> None:
    approach = forms.ApproachForm(request.POST).answers()["approach"]
    obstacles.choose(play, obstacles.current_obstacle(play, encounter), approach)


def _take_loss(request: Request, play: Play, *_seat: Seat, encounter: int) -> None:
    seen = [small_number(each) for each in request.POST.get("shares", "").split()]
    obstacles.take_loss(play, obstacles.current_obstacle(play, encounter), seen)


# On their own screen a child votes. In the storybook, `choose` settles the approach at once.
choose, gm_choose = seat_action()(_choose), gm_action()(_choose)
take_loss, gm_take_loss = seat_action()(_take_loss), gm_action()(_take_loss)


@gm_action()
def end_with_spell(request: Request, play: Play, encounter: int, seat: str) -> None:
    caster, what = play.tabletop.seat(seat), forms.ResourceForm(request.POST).answers()["what"]
    require_current(caster.is_here)
    obstacles.end_with_spell(play, obstacles.current_obstacle(play, encounter), caster, what)


@seat_action()
def act(request: Request, play: Play, seat: Seat, encounter: int, round_seen: int) -> None:
    fight = fights.current_fight(play, encounter, round_seen)
    fights.act(play, fight, seat, request.POST.get("deed", ""))


@seat_action()
def think_again(request: Request, play: Play, seat: Seat, roll: int) -> None:
    require_game(play.table, Game.GOLD)
    fights.think_again(play, seat, roll_awaiting(seat, roll, RollState.CALLED))


@gm_action()
def aim(request: Request, play: Play, encounter: int, round_seen: int) -> None:
    fight = fights.current_fight(play, encounter, round_seen)
    fights.aim(play, fight, forms.AimForm(fight, request.POST).targets())


@gm_action()
def end_turn(request: Request, play: Play, encounter: int, round_seen: int) -> None:
    fights.end_heroes_turn(play, fights.current_fight(play, encounter, round_seen))


@gm_action()
def dismiss(request: Request, play: Play, encounter: int, foe: int) -> None:
    fights.dismiss(play, fights.current_fight(play, encounter), foe)


@gm_action()
def call_off(request: Request, play: Play, encounter: int) -> None:
    flow.call_off(play, flow.current_progress(play, encounter))


@gm_action()
def put_away(request: Request, play: Play, encounter: int) -> None:
    flow.put_away(play, flow.current_progress(play, encounter))


@gm_action()
def march(request: Request, play: Play, turn: int) -> None:
    require_game(play.table, Game.GOLD)
    exploring.march(play, turn, forms.MarchForm(request.POST).answers()["turns"])


def _halt(request: Request, play: Play, seat: Seat | None = None, *, turn: int) -> None:
    require_game(play.table, Game.GOLD)
    exploring.halt(play, turn, seat, faint="faint" in request.POST)


halt, gm_halt = seat_action()(_halt), gm_action()(_halt)


@require_safe
def aid_cards(request: Request, key: str) -> HttpResponse:
    seat, _role = seated_hero(request, key)
    require_game(seat.table, Game.GOLD)
    context = {"seat": seat, "kinds": [] if seat.absent else aid_for(Tabletop(seat.table), seat.pk)}
    return show_dialog(request, "contests/games/gold_glory/encounters/aid.html", context)


@seat_action()
def aid(request: Request, play: Play, seat: Seat, version: int) -> HttpResponse | None:
    require_game(play.table, Game.GOLD)
    exploring.aid_friend(play, seat, request.POST.get("deed", ""), version)
    return to_the_table(request, seat)


@seat_action()
def cast(request: Request, play: Play, seat: Seat, version: int) -> HttpResponse:
    require_game(play.table, Game.GOLD)
    spell = Cast(seat.hero, play.circumstances, request.POST).answers()["spell"]
    exploring.cast(play, seat, spell, version)
    return redirect_whole_page(request, reverse("seat", args=[seat.key]))
