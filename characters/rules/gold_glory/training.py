"""Glory buys ranks, moves and specializations."""

from dataclasses import dataclass

from characters.rules import words
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.entries import top_rank
from characters.rules.gold_glory.hero import Hero, supposing, with_line
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.moves import MOVES, Move
from characters.rules.gold_glory.skills import Skill, hits_on
from characters.rules.language import _, ngettext
from characters.rules.refusal import Refused, require


@dataclass(frozen=True)
class Prices:
    """A table may set its own. A rank costs its price times the new rank."""

    skill: int = numbers.SKILL_PRICE
    attribute: int = numbers.ATTRIBUTE_PRICE
    move: int = numbers.MOVE_PRICE
    specialization: int = numbers.SPECIALIZATION_PRICE


# The first release's prices, which a caller gets if it names none.
USUAL_PRICES = Prices()


def usual_prices(balance: Balance) -> Prices:
    return Prices(skill=balance.skill_price)


@dataclass(frozen=True)
class Offer:
    """Something that Glory buys. `blocked` names any cause other than too little Glory."""

    kind: Kind
    what: str
    label: str
    icon: str
    price: int
    short_by: int
    change: str
    blocked: str = ""
    rank: int = 0

    @property
    def key(self) -> str:
        """The key includes the rank, so that a double tap cannot buy two ranks."""
        return f"{self.kind}:{self.what}:{self.rank}" if self.rank else f"{self.kind}:{self.what}"

    @property
    def affordable(self) -> bool:
        return not self.blocked and not self.short_by

    @property
    def why_not(self) -> str:
        return self.blocked or (
            _("You need %(short_by)s more Glory.", short_by=self.short_by) if self.short_by else ""
        )


def offers(hero: Hero, prices: Prices = USUAL_PRICES) -> tuple[Offer, ...]:
    return (
        *(_rank_offer(hero, skill, Kind.SKILL, prices.skill) for skill in Skill),
        *(_rank_offer(hero, each, Kind.ATTRIBUTE, prices.attribute) for each in Attribute),
        *(_move_offer(hero, move, prices.move) for move in MOVES.values()),
        *(_specialization_offer(hero, skill, prices.specialization) for skill in Skill),
    )


def buy(hero: Hero, key: str, prices: Prices = USUAL_PRICES, *, text: str = "") -> Hero:
    """Buys the offer with this key. `text` is the words of a specialization."""
    offer = next((offer for offer in offers(hero, prices) if offer.key == key), None)
    if offer is None:
        raise Refused(_("That is not on offer now. Ranks are bought one at a time."))
    require(offer.affordable, offer.why_not)
    typed = words.checked(text, _("A specialization")) if offer.kind is Kind.SPECIALIZATION else ""
    line = Line(offer.kind, glory=-offer.price, what=offer.what, rank=offer.rank, words=typed)
    return with_line(hero, line)


def _rank_offer(hero: Hero, of: Attribute | Skill, kind: Kind, each: int) -> Offer:
    rank = hero.rank(of) + 1
    if rank > top_rank(of):
        at_top = _("%(name)s is at the top rank, %(number)s.", name=of.label, number=top_rank(of))
        return Offer(kind, of.value, str(of.label), of.icon, 0, 0, "", at_top, rank)
    price, label = each * rank, f"{of.label} {rank}"
    change = _rank_change(hero, of, Line(kind, what=of.value, rank=rank))
    return Offer(kind, of.value, label, of.icon, price, _short_by(hero, price), change, rank=rank)


def _rank_change(hero: Hero, of: Attribute | Skill, line: Line) -> str:
    if isinstance(of, Skill):
        changes = [_("%(skill)s will hit on %(faces)s.", skill=of.label, faces=hits_on(line.rank))]
    else:
        changes = [
            ngettext(
                "%(name)s will roll %(count)s die.",
                "%(name)s will roll %(count)s dice.",
                line.rank,
                name=of.label,
            )
        ]
    if of in (Attribute.GRIT, Attribute.WITS, Skill.MAGIC):
        after = supposing(hero, line)
        if after.untired_endurance != hero.untired_endurance:
            changes.append(
                _(
                    "Your top Endurance will be %(untired_endurance)s.",
                    untired_endurance=after.untired_endurance,
                )
            )
        if after.max_mana != hero.max_mana:
            changes.append(_("Your top Mana will be %(max_mana)s.", max_mana=after.max_mana))
    return " ".join(changes)


def _move_offer(hero: Hero, move: Move, price: int) -> Offer:
    blocked = _("You know this move.") if move in hero.moves else _untrained(hero, move.skill)
    short_by = _short_by(hero, price)
    return Offer(
        Kind.MOVE, move.key, str(move.name), move.icon, price, short_by, move.line, blocked
    )


def _specialization_offer(hero: Hero, skill: Skill, price: int) -> Offer:
    most = numbers.MOST_SPECIALIZATIONS
    full = _("A hero can have %(most)s specializations at most.", most=most)
    return Offer(
        Kind.SPECIALIZATION,
        skill.value,
        _("%(skill)s specialization", skill=skill.label),
        skill.icon,
        price,
        _short_by(hero, price),
        _("+1 die for %(skill)s when your words fit.", skill=skill.label),
        full if len(hero.specializations) >= most else _untrained(hero, skill),
    )


def _untrained(hero: Hero, skill: Skill) -> str:
    return "" if hero.rank(skill) else _("You need a rank in %(skill)s first.", skill=skill.label)


def _short_by(hero: Hero, price: int) -> int:
    return max(0, price - hero.glory)
