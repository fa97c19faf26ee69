"""Play with no server, through the product's own actions."""

from django.test import Client

from benchmarks.cast import Person
from characters import devices
from contests.actions import rolls
from contests.forms.games import FORMS
from contests.scene import Scene
from contests.write import playing


def usual_call(scene: Scene) -> dict[str, str]:
    form = FORMS[scene.table.game].dialogs["call"](scene, {})
    filled = (field for field in form if isinstance(field.initial, str | int))
    return {field.name: str(field.initial) for field in filled if field.initial is not False}


def roll(key: str, call: dict[str, str], turn: int) -> int:
    """A call, a throw and "Keep it". Returns the newest event's number."""
    with playing(key=key) as play:
        seat = play.scene.seated[turn % len(play.scene.seated)]
        form = FORMS[play.table.game].dialogs["call"](play.scene, {}, call | {"seats": [seat.key]})
        assert form.is_valid(), form.errors
        form.perform(play, form.cleaned_data)
        assert seat.roll
        rolls.throw(play, seat, seat.roll)
        rolls.keep(play, seat, seat.roll)
    return play.table.number


def client_of(person: Person) -> Client:
    client = Client(headers={"Host": "localhost"})
    client.cookies[devices.COOKIE] = person.cookie
    return client
