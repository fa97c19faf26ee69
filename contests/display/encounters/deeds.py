"""What a hero can do, as picture cards. A card with several targets opens to show them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from characters.display.card import Card
from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.moves import move_named
from contests.display.encounters.foes import Fighter, fighters
from contests.display.region import Context
from contests.rules.gold_glory import aid, turns
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.numbers import FLEE_NEED
from contests.scene import Scene
from contests.terms.encounters import party_of

_HUES = {
    Act.CAST: "indigo",
    Act.ITEM: "purple",
    Act.MOVE: "orange",
    Act.TEND: "pink",
    Act.HELP: "blue",
    Act.FLEE: "green",
    Act.WAIT: "brown",
}


@dataclass(frozen=True)
class Kind:
    """`key` is the deed's, if it needs no target. Otherwise each of `targets` has a key."""

    slug: str
    card: Card
    key: str
    targets: list[tuple[str, Card]]


def turn_of(scene: Scene, fight: Fight, who: int) -> Context:
    deeds, foes = turns.deeds_for(fight, party_of(scene), who), fighters(fight)
    # Of foes that are alike in every way, one card is enough.
    distinct = {(each.foe, each.left): each.place for each in reversed(foes)}.values()
    deeds = tuple(deed for deed in deeds if deed.foe is None or deed.foe in distinct)
    return {
        "attacks": [(deed.key, foes[deed.foe or 0]) for deed in deeds if deed.act is Act.ATTACK],
        "kinds": _kinds(scene, (deed for deed in deeds if deed.act is not Act.ATTACK), foes),
    }


def aid_for(scene: Scene, who: int) -> list[Kind]:
    return _kinds(scene, (deed for deed in aid.deeds_for(party_of(scene), who) if deed.friend), [])


def _kinds(scene: Scene, deeds: Iterable[Deed], foes: list[Fighter]) -> list[Kind]:
    grouped: dict[str, list[Deed]] = {}
    for deed in sorted(deeds, key=lambda deed: list(Act).index(deed.act)):
        grouped.setdefault(f"{deed.act}-{deed.what}", []).append(deed)
    return [_kind(scene, slug, alike, foes) for slug, alike in grouped.items()]


def _kind(scene: Scene, slug: str, alike: list[Deed], foes: list[Fighter]) -> Kind:
    first = alike[0]
    names = {Act.TEND: _("Tend a friend"), Act.HELP: _("Help a friend"), Act.FLEE: _("Run away")}
    card = Card(names.get(first.act, first.label), first.icon, _line(first), _HUES[first.act])
    if all(deed.foe is None and deed.friend is None for deed in alike):
        return Kind(slug, card, first.key, [])
    return Kind(slug, card, "", [(deed.key, _target(scene, deed, foes)) for deed in alike])


def _line(deed: Deed) -> str:
    if deed.act is Act.CAST:
        amounts = {"mana": deed.spell.mana, "worth": deed.spell.worth}
        return _("Harm or heal %(worth)d, for %(mana)d Mana.") % amounts
    if deed.act in (Act.ITEM, Act.MOVE):
        return (
            consumable_named(deed.what).line if deed.act is Act.ITEM else move_named(deed.what).line
        )
    return {
        Act.TEND: _("Roll Heal. Each hit gives 1 Endurance."),
        Act.HELP: _("Give them 1 more die."),
        Act.FLEE: _("You need %d hits.") % FLEE_NEED,
        Act.WAIT: _("Skip your turn."),
    }[deed.act]


def _target(scene: Scene, deed: Deed, foes: list[Fighter]) -> Card:
    if deed.foe is not None:
        return Card(_("Hit %s") % foes[deed.foe].label, picture=foes[deed.foe].picture, hue="red")
    if deed.friend is None:
        return Card(_("Something else"), "light-bulb", hue="gold")
    seat = scene.seats[deed.friend]
    name = _("Me") if deed.friend == deed.hero else seat.name
    heals = deed.act is Act.CAST or (deed.act is Act.ITEM and consumable_named(deed.what).harms)
    picture = reverse("portrait", args=[seat.hero.portrait.code])
    return Card(_("Heal %s") % name if heals else name, picture=picture, hue="green")
