"""A fight on the screens. What a hero can do is picture cards, which open to show any targets."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.moves import move_named
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import Refused
from characters.site.links import portrait_url
from characters.site.picture_cards import Card
from characters.site.sentences import isolated_plainly
from contests.engine import visibility
from contests.engine.tabletop import Tabletop, open_roll
from contests.games.gold_glory.encounters.display.foes import picture
from contests.games.gold_glory.encounters.records import (
    FIGHT_ENDINGS,
    Progress,
    party_of,
    progress_of,
)
from contests.games.gold_glory.rolls.records import landed, part_of
from contests.live.regions import Context, Viewpoint
from contests.models import RollState
from contests.rules.gold_glory import advice, aid, rounds, turns
from contests.rules.gold_glory.blows import Attack
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.facts import Did, Fact, tell
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.foes import Foe, foe_labels
from contests.rules.gold_glory.numbers import FLEE_NEED

_SHOWN_AS_A_HEADING = {*FIGHT_ENDINGS, Did.AIM_MET, Did.AIM_FAILED, Did.ROUND, Did.ALARM}
MOST_NEWS = 4
_HUES = {
    Act.CAST: "indigo",
    Act.ITEM: "purple",
    Act.MOVE: "orange",
    Act.TEND: "pink",
    Act.HELP: "blue",
    Act.FLEE: "green",
    Act.WAIT: "brown",
    Act.TALK: "teal",
    Act.ATTACK: "red",
}
_FOLDED_AWAY = (Act.ATTACK, Act.FLEE, Act.WAIT)


class Fighter(NamedTuple):
    place: int
    label: str
    picture: str
    foe: Foe
    left: int
    most: int


def fighters(tabletop: Tabletop, fight: Fight) -> list[Fighter]:
    each = zip(foe_labels(fight.foes), fight.foes, fight.endurance, strict=True)
    return [
        Fighter(place, label, picture(tabletop.table, foe), foe, left, fight.full_endurance(foe))
        for place, (label, foe, left) in enumerate(each)
    ]


def _turn(tabletop: Tabletop, fight: Fight, who: int) -> Context:
    """The first card is the hero's best move. Each foe has a card for the best attack on it."""
    party, foes = party_of(tabletop), fighters(tabletop, fight)
    # Of foes that are alike in every way, one card is enough.
    alike = {(f.foe, f.left, f.place in fight.stalled): f.place for f in reversed(foes)}
    deeds = tuple(d for d in turns.deeds_for(fight, party, who) if d.foe in (None, *alike.values()))
    first, best = advice.first_choice(fight, party, deeds), dict[int | None, Deed]()
    for deed in [first, *advice.best_first(fight, party, list(deeds))]:
        if deed.act is Act.ATTACK:
            best.setdefault(deed.foe, deed)
    kinds = _cards(tabletop, (deed for deed in deeds if deed not in best.values()), fight)
    return {
        "first": None if first.act is Act.ATTACK else _single_card(tabletop, first, fight),
        "attacks": [_attack_card(tabletop, fight, deed) for deed in best.values()],
        "kinds": [kind for kind in kinds if kind["act"] not in _FOLDED_AWAY],
        "more_kinds": [kind for kind in kinds if kind["act"] in _FOLDED_AWAY],
    }


def _attack_card(tabletop: Tabletop, fight: Fight, deed: Deed) -> Context:
    party = party_of(tabletop)
    return {
        "key": deed.key,
        "target": fighters(tabletop, fight)[deed.foe or 0],
        "how": _attack_name(turns.attack_of(fight, party, deed)),
        "odds": advice.odds_of(fight, party, deed),
    }


def _attack_name(attack: Attack) -> str:
    if attack.skill is Skill.FIGHT:
        return _("Quick jab") if attack.attribute is Attribute.AGILITY else _("Big swing")
    return _("Magic spark") if attack.skill is Skill.MAGIC else _("Sharp shot")


def _single_card(tabletop: Tabletop, deed: Deed, fight: Fight) -> Context:
    """A deed as one button, with its target already picked."""
    kind = _card(tabletop, [deed], fight)
    note = " ".join(str(target) for _key, target in kind["targets"])
    return {"key": deed.key, "card": replace(kind["card"], note=note)}


def aid_for(tabletop: Tabletop, who: int) -> list[Context]:
    deeds = aid.deeds_for(party_of(tabletop), who)
    return _cards(tabletop, (deed for deed in deeds if deed.friend), None)


def _cards(tabletop: Tabletop, deeds: Iterable[Deed], fight: Fight | None) -> list[Context]:
    grouped: dict[str, list[Deed]] = {}
    for deed in sorted(deeds, key=lambda deed: list(Act).index(deed.act)):
        slug = f"{deed.act}-{'' if deed.act is Act.ATTACK else deed.what}"
        grouped.setdefault(slug, []).append(deed)
    return [
        {"slug": slug, "act": alike[0].act} | _card(tabletop, alike, fight)
        for slug, alike in grouped.items()
    ]


def _card(tabletop: Tabletop, alike: list[Deed], fight: Fight | None) -> Context:
    """`key` is the deed's, if it needs no target. Otherwise each of `targets` has a key."""
    first = alike[0]
    names = {
        Act.TEND: _("Tend a friend"),
        Act.HELP: _("Help a friend"),
        Act.FLEE: _("Run away"),
        Act.TALK: _("Talk a foe round"),
        Act.ATTACK: _("Strike another way"),
    }
    card = Card(names.get(first.act, first.label), first.icon, _line(first), _HUES[first.act])
    if all(deed.foe is None and deed.friend is None for deed in alike):
        return {"card": card, "key": first.key, "targets": []}
    targets = [(deed.key, _target(tabletop, deed, fight)) for deed in alike]
    return {"card": card, "key": "", "targets": targets}


def _line(deed: Deed) -> str:
    if deed.act is Act.CAST:
        amounts = {"mana": deed.spell.mana, "worth": deed.spell.worth}
        return _("Harm or heal %(worth)d, for %(mana)d Mana.") % amounts
    if deed.act in (Act.ITEM, Act.MOVE):
        return (consumable_named if deed.act is Act.ITEM else move_named)(deed.what).line
    return {
        Act.TEND: _("Roll Heal. Each hit gives 1 Endurance."),
        Act.HELP: _("Give them 1 more die."),
        Act.FLEE: _("You need %d hits.") % FLEE_NEED,
        Act.WAIT: _("Skip your turn."),
        Act.TALK: _("Stall it, or send a tired one home."),
        Act.ATTACK: _("Roll different dice."),
    }[deed.act]


def _foe_target(tabletop: Tabletop, fight: Fight, deed: Deed) -> Card:
    party = party_of(tabletop)
    foe, odds = fighters(tabletop, fight)[deed.foe or 0], advice.odds_of(fight, party, deed)
    title, named = _("Hit %(foe)s"), {"foe": foe.label}
    if deed.act is Act.TALK:
        title = _("Send %(foe)s home") if fight.is_wavering(foe.place) else _("Stall %(foe)s")
    elif deed.act is Act.ATTACK:
        title = _("%(how)s at %(foe)s")
        named["how"] = _attack_name(turns.attack_of(fight, party, deed))
    return Card(title % named, picture=foe.picture, hue="red", note=odds.in_words if odds else "")


def _target(tabletop: Tabletop, deed: Deed, fight: Fight | None) -> Card:
    if fight and deed.foe is not None:
        return _foe_target(tabletop, fight, deed)
    if deed.friend is None:
        return Card(_("Something else"), "light-bulb", hue="gold")
    seat = tabletop.seats[deed.friend]
    name = _("Me") if deed.friend == deed.hero else seat.name
    heals = deed.act is Act.CAST or (deed.act is Act.ITEM and consumable_named(deed.what).harms)
    picture = portrait_url(seat.hero.portrait)
    return Card(_("Heal %s") % name if heals else name, picture=picture, hue="green")


def news(tabletop: Tabletop, progress: Progress, facts: Sequence[Fact]) -> list[str]:
    names = {pk: isolated_plainly(visibility.name(seat)) for pk, seat in tabletop.seats.items()}
    latest = [fact for fact in facts if fact.did not in _SHOWN_AS_A_HEADING][:MOST_NEWS]
    foes = [isolated_plainly(label) for label in foe_labels(progress.foes)]
    return [tell(fact, names, foes) for fact in latest]


def board(tabletop: Tabletop, fight: Fight) -> Context:
    up = {*fight.heroes_to_act(party_of(tabletop)), *(aim.hero for aim in fight.aims)}
    heroes = [
        {"seat": s, "sheet": s.hero.gold, "fled": s.pk in fight.fled, "is_up": s.pk in up}
        for s in tabletop.here
    ]
    return {"fight": fight, "fighters": fighters(tabletop, fight), "heroes": heroes}


def choices(view: Viewpoint, progress: Progress, fight: Fight) -> Context:
    tabletop, who, roll = view.tabletop, view.seat.pk, open_roll(view.seat)
    context: Context = {"fight": fight, "fled": who in fight.fled}
    if not roll and who in fight.heroes_to_act(party_of(tabletop)):
        return context | _turn(tabletop, fight, who)
    part = part_of(roll)
    if roll and roll.state == RollState.CALLED and part and part.deed:
        context["may_think_again"] = part.deed.act is not Act.DEFEND
    if roll and roll.state == RollState.REVEALED and part and part.deed:
        with suppress(Refused):
            kept = turns.resolve(fight, party_of(tabletop), part.deed, landed(roll))
            context["if_kept"] = news(tabletop, progress, kept.facts)[:2]
    return context


def controls(tabletop: Tabletop, fight: Fight) -> Context:
    party, foes = party_of(tabletop), fighters(tabletop, fight)
    targets = {aim.foe: aim.hero for aim in (*fight.aims, *rounds.suggested_aims(fight, party))}
    return {
        "fight": fight,
        "idea_tried": any(fact.did is Did.TRIED_IDEA for fact in progress_of(tabletop).news),
        "foes_up": [foes[foe] for foe in fight.foes_up],
        "to_act": [tabletop.seats[who] for who in fight.heroes_to_act(party)],
        "heroes_up": [tabletop.seats[who] for who in fight.heroes_up(party)],
        "aims": [(foes[foe], targets.get(foe)) for foe in fight.foes_to_act],
    }
