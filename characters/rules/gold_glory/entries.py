"""Which line may come next in a ledger. Play and loaded files are held to the same rules."""

from collections.abc import Callable
from dataclasses import replace

from characters.rules import words
from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import TITLE_LIMIT, Awards, check_stored_goal, checked_gift
from characters.rules.gold_glory.choices import require_tidy
from characters.rules.gold_glory.gear import Consumable, Item, consumable_named, item_named
from characters.rules.gold_glory.holdings import Holdings
from characters.rules.gold_glory.ledger import OPENING, PRIZES, SHOPPING, Kind, Line
from characters.rules.gold_glory.moves import MOVES, move_named
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import _, within_a_sentence
from characters.rules.refusal import Refused, require


def allow(held: Holdings, line: Line) -> None:
    require(
        held.lines < numbers.MOST_LINES,
        _("A ledger holds %(most)s lines at most.", most=numbers.MOST_LINES),
    )
    proper = _RULES[line.kind](held, line)
    if line.story and line.kind in PRIZES:
        require_tidy(line.story, _("The story that it was won in"))
        proper = replace(proper, story=line.story)
    require(line == proper, _("Its numbers or parts do not fit the rules."))
    require(
        held.gold + line.gold >= 0,
        _("You need %(number)s more Gold.", number=-line.gold - held.gold),
    )
    require(
        held.glory + line.glory >= 0,
        _("You need %(number)s more Glory.", number=-line.glory - held.glory),
    )


def top_rank(of: Attribute | Skill) -> int:
    return numbers.TOP_ATTRIBUTE if isinstance(of, Attribute) else numbers.TOP_SKILL


def reversal(held: Holdings, number: int) -> Line:
    require(0 < number < held.lines, _("That line cannot be taken back."))
    require(number in held.standing, _("That was taken back already."))
    line = held.standing[number]
    return Line(Kind.TAKEN_BACK, -line.gold, -line.glory, reverses=number)


# Each function below refuses an illegal line, or returns the line as it should be written.


def _start(held: Holdings, line: Line) -> Line:
    require(held.lines == 0, _("A hero gets starting Gold only once."))
    return OPENING


def _award(held: Holdings, line: Line) -> Line:
    check_stored_goal(line.words, Awards(line.gold, line.glory, line.things, line.pictures))
    own = line.self_given or line.goal is not None
    paid = Line(Kind.AWARD, line.gold, line.glory, words=line.words, things=line.things)
    return replace(paid, self_given=own, goal=line.goal, pictures=line.pictures)


def _gift(held: Holdings, line: Line) -> Line:
    given = checked_gift(Awards(line.gold, line.glory, line.things, line.pictures))
    reason = words.checked(line.words, _("A reason"), TITLE_LIMIT)
    return Line(Kind.GIFT, given.gold, words=reason, things=given.things, pictures=given.pictures)


def _feast(held: Holdings, line: Line) -> Line:
    earned_by = held.feast_earned_by
    require(earned_by, _("Finish a goal that gives Glory first. That earns a Feast."))
    most = numbers.MOST_FEAST_GLORY
    require(1 <= line.glory <= most, _("A Feast gives 1 to %(most)s Glory.", most=most))
    self_given = line.self_given or bool(earned_by and earned_by.self_given)
    cost = line.glory * numbers.FEAST_GOLD_PER_GLORY
    return Line(Kind.FEAST, -cost, line.glory, self_given=self_given)


def _rank(held: Holdings, line: Line) -> Line:
    kind = Attribute if line.kind is Kind.ATTRIBUTE else Skill
    if line.what not in tuple(kind):
        raise Refused(_unknown(kind, line.what))
    of, now = kind(line.what), held.ranks[line.what]
    require(
        now < top_rank(of),
        _("%(name)s is at the top rank, %(number)s.", name=of.label, number=top_rank(of)),
    )
    require(
        line.rank == now + 1,
        _(
            "%(name)s is at %(now)s now, so the next rank is %(number)s.",
            name=of.label,
            now=now,
            number=now + 1,
        ),
    )
    return Line(line.kind, glory=_paid(line, line.rank), what=line.what, rank=line.rank)


def _unknown(kind: type[Attribute | Skill], key: str) -> str:
    if kind is Attribute:
        return _("There is no attribute called “%(name)s”.", name=key[:40])
    return _("There is no skill called “%(name)s”.", name=key[:40])


def _move(held: Holdings, line: Line) -> Line:
    move = move_named(line.what)
    require(move.key not in held.moves, _("You know %(move)s already.", move=move.name))
    require(
        held.ranks[move.skill],
        _("%(move)s needs a rank in %(skill)s.", move=move.name, skill=move.skill.label),
    )
    return Line(Kind.MOVE, glory=_paid(line), what=move.key)


def _specialization(held: Holdings, line: Line) -> Line:
    require(line.what in tuple(Skill), _unknown(Skill, line.what))
    skill, most = Skill(line.what), numbers.MOST_SPECIALIZATIONS
    require(
        held.ranks[skill], _("A specialization in %(skill)s needs a rank in it.", skill=skill.label)
    )
    require_tidy(line.words, _("A specialization"))
    known = {(own.skill, own.words.casefold()) for own in held.specializations.values()}
    require((skill, line.words.casefold()) not in known, _("You have that specialization already."))
    require(len(known) < most, _("A hero can have %(most)s specializations at most.", most=most))
    return Line(Kind.SPECIALIZATION, glory=_paid(line), what=line.what, words=line.words)


def _paid(line: Line, times: int = 1) -> int:
    """Tables set their own prices in Glory, so this accepts any price that a table could set."""
    require(1 <= -line.glory <= numbers.MOST_PRICE * times, _("No table asks that price in Glory."))
    return line.glory


def _bought(held: Holdings, line: Line) -> Line:
    item = item_named(line.what)
    _require_room(held, item)
    return Line(Kind.BOUGHT, -item.price, what=item.key)


def _sold(held: Holdings, line: Line) -> Line:
    item = item_named(line.what)
    require_owned(held, item)
    return Line(Kind.SOLD, item.sells_for, what=item.key)


def _used(held: Holdings, line: Line) -> Line:
    require_owned(held, consumable_named(line.what))
    return Line(Kind.USED, what=line.what)


def require_owned(held: Holdings, item: Item) -> None:
    require(held.gear[item.key], _("You have no %(item)s.", item=within_a_sentence(item.name)))


def _require_room(held: Holdings, item: Item) -> None:
    count = held.gear[item.key]
    if isinstance(item, Consumable):
        require(
            count < numbers.MOST_OF_ONE_ITEM,
            _("You can carry only %(count)s of those.", count=count),
        )
    else:
        require(not count, _("You have that already."))


def _taken_back(held: Holdings, line: Line) -> Line:
    number = line.reverses or 0
    proper = reversal(held, number)
    _require_nothing_depends(held, number, held.standing[number])
    return proper


def _require_nothing_depends(held: Holdings, number: int, line: Line) -> None:
    require(line.kind is not Kind.USED, _("That is used up. It cannot come back."))
    if line.kind in (Kind.ATTRIBUTE, Kind.SKILL):
        require(held.ranks[line.what] == line.rank, _("Take back the higher rank first."))
    if line.kind is Kind.SKILL and line.rank == 1:
        skills = [MOVES[key].skill for key in held.moves]
        skills += [special.skill for special in held.specializations.values()]
        require(line.what not in skills, _("A move or a specialization needs this rank."))
    if line.kind in SHOPPING:
        require(number > held.last_play, _("It is too late to take that back. Try the shop."))
        (require_owned if line.kind is Kind.BOUGHT else _require_room)(held, item_named(line.what))
    if line.kind is Kind.AWARD and line.glory:
        feasts = (n for n, other in held.feasting.items() if other.kind is Kind.FEAST)
        require(max(feasts, default=0) < number, _("Take back the Feast first."))


_RULES: dict[Kind, Callable[[Holdings, Line], Line]] = {
    Kind.START: _start,
    Kind.AWARD: _award,
    Kind.GIFT: _gift,
    Kind.FEAST: _feast,
    Kind.ATTRIBUTE: _rank,
    Kind.SKILL: _rank,
    Kind.MOVE: _move,
    Kind.SPECIALIZATION: _specialization,
    Kind.BOUGHT: _bought,
    Kind.SOLD: _sold,
    Kind.USED: _used,
    Kind.TAKEN_BACK: _taken_back,
}
