"""Play with no server, through the product's own actions."""

from django.test import Client

from benchmarks.cast import Person
from characters.site import devices
from contests.engine.tabletop import Tabletop
from contests.engine.write import playing
from contests.rolls.actions import keep, throw


def usual_call(tabletop: Tabletop) -> dict[str, str]:
    form = tabletop.game.dialogs["call"](tabletop, {})
    filled = (field for field in form if isinstance(field.initial, str | int))
    return {field.name: str(field.initial) for field in filled if field.initial is not False}


def roll(key: str, call: dict[str, str], turn: int) -> int:
    """A call, a throw and "Keep it". Returns the newest event's number."""
    with playing(key=key) as play:
        seat = play.tabletop.seated[turn % len(play.tabletop.seated)]
        form = play.game.dialogs["call"](play.tabletop, {}, call | {"seats": [seat.key]})
        assert form.is_valid(), form.errors
        form.perform(play, form.cleaned_data)
        assert seat.roll
        throw(play, seat, seat.roll)
        if seat.roll.is_open:
            keep(play, seat, seat.roll)
    return play.table.number


def client_of(person: Person) -> Client:
    client = Client(headers={"Host": "localhost"})
    client.cookies[devices.COOKIE] = person.cookie
    return client
