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
from characters.rules.refusal import require


def allow(held: Holdings, line: Line) -> None:
    require(held.lines < numbers.MOST_LINES, f"A ledger holds {numbers.MOST_LINES} lines at most.")
    proper = _RULES[line.kind](held, line)
    if line.story and line.kind in PRIZES:
        require_tidy(line.story, "The story that it was won in")
        proper = replace(proper, story=line.story)
    require(line == proper, "Its numbers or parts do not fit the rules.")
    require(held.gold + line.gold >= 0, f"You need {-line.gold - held.gold} more Gold.")
    require(held.glory + line.glory >= 0, f"You need {-line.glory - held.glory} more Glory.")


def top_rank(of: Attribute | Skill) -> int:
    return numbers.TOP_ATTRIBUTE if isinstance(of, Attribute) else numbers.TOP_SKILL


def reversal(held: Holdings, number: int) -> Line:
    require(0 < number < held.lines, "That line cannot be taken back.")
    require(number in held.standing, "That was taken back already.")
    line = held.standing[number]
    return Line(Kind.TAKEN_BACK, -line.gold, -line.glory, reverses=number)


# Each function below refuses an illegal line, or returns the line as it should be written.


def _start(held: Holdings, line: Line) -> Line:
    require(held.lines == 0, "A hero gets starting Gold only once.")
    return OPENING


def _award(held: Holdings, line: Line) -> Line:
    check_stored_goal(line.words, Awards(line.gold, line.glory, line.things, line.pictures))
    own = line.self_given or line.goal is not None
    paid = Line(Kind.AWARD, line.gold, line.glory, words=line.words, things=line.things)
    return replace(paid, self_given=own, goal=line.goal, pictures=line.pictures)


def _gift(held: Holdings, line: Line) -> Line:
    given = checked_gift(Awards(line.gold, line.glory, line.things, line.pictures))
    reason = words.checked(line.words, "A reason", TITLE_LIMIT)
    return Line(Kind.GIFT, given.gold, words=reason, things=given.things, pictures=given.pictures)


def _feast(held: Holdings, line: Line) -> Line:
    earned_by = held.feast_earned_by
    require(earned_by, "Finish a goal that gives Glory first. That earns a Feast.")
    most = numbers.MOST_FEAST_GLORY
    require(1 <= line.glory <= most, f"A Feast gives 1 to {most} Glory.")
    self_given = line.self_given or bool(earned_by and earned_by.self_given)
    cost = line.glory * numbers.FEAST_GOLD_PER_GLORY
    return Line(Kind.FEAST, -cost, line.glory, self_given=self_given)


def _rank(held: Holdings, line: Line) -> Line:
    kind = Attribute if line.kind is Kind.ATTRIBUTE else Skill
    require(line.what in tuple(kind), f"There is no {line.kind} called “{line.what[:40]}”.")
    of, now = kind(line.what), held.ranks[line.what]
    require(now < top_rank(of), f"{of.label} is at the top rank, {top_rank(of)}.")
    require(line.rank == now + 1, f"{of.label} is at {now} now, so the next rank is {now + 1}.")
    return Line(line.kind, glory=_paid(line, line.rank), what=line.what, rank=line.rank)


def _move(held: Holdings, line: Line) -> Line:
    move = move_named(line.what)
    require(move.key not in held.moves, f"You know {move.name} already.")
    require(held.ranks[move.skill], f"{move.name} needs a rank in {move.skill.label}.")
    return Line(Kind.MOVE, glory=_paid(line), what=move.key)


def _specialization(held: Holdings, line: Line) -> Line:
    require(line.what in tuple(Skill), f"There is no skill called “{line.what[:40]}”.")
    skill, most = Skill(line.what), numbers.MOST_SPECIALIZATIONS
    require(held.ranks[skill], f"A specialization in {skill.label} needs a rank in it.")
    require_tidy(line.words, "A specialization")
    known = {(own.skill, own.words.casefold()) for own in held.specializations.values()}
    require((skill, line.words.casefold()) not in known, "You have that specialization already.")
    require(len(known) < most, f"A hero can have {most} specializations at most.")
    return Line(Kind.SPECIALIZATION, glory=_paid(line), what=line.what, words=line.words)


def _paid(line: Line, times: int = 1) -> int:
    """Tables set their own prices in Glory, so this accepts any price that a table could set."""
    require(1 <= -line.glory <= numbers.MOST_PRICE * times, "No table asks that price in Glory.")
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
    require(held.gear[item.key], f"You have no {item.name.lower()}.")


def _require_room(held: Holdings, item: Item) -> None:
    count = held.gear[item.key]
    if isinstance(item, Consumable):
        require(count < numbers.MOST_OF_ONE_ITEM, f"You can carry only {count} of those.")
    else:
        require(not count, "You have that already.")


def _taken_back(held: Holdings, line: Line) -> Line:
    number = line.reverses or 0
    proper = reversal(held, number)
    _require_nothing_depends(held, number, held.standing[number])
    return proper


def _require_nothing_depends(held: Holdings, number: int, line: Line) -> None:
    require(line.kind is not Kind.USED, "That is used up. It cannot come back.")
    if line.kind in (Kind.ATTRIBUTE, Kind.SKILL):
        require(held.ranks[line.what] == line.rank, "Take back the higher rank first.")
    if line.kind is Kind.SKILL and line.rank == 1:
        skills = [MOVES[key].skill for key in held.moves]
        skills += [special.skill for special in held.specializations.values()]
        require(line.what not in skills, "A move or a specialization needs this rank.")
    if line.kind in SHOPPING:
        require(number > held.last_play, "It is too late to take that back. Try the shop.")
        (require_owned if line.kind is Kind.BOUGHT else _require_room)(held, item_named(line.what))
    if line.kind is Kind.AWARD and line.glory:
        feasts = (n for n, other in held.feasting.items() if other.kind is Kind.FEAST)
        require(max(feasts, default=0) < number, "Take back the Feast first.")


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
