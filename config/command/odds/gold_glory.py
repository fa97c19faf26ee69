from argparse import ArgumentParser, Namespace

from config.command.odds.base import AddParser, Report, add_number, percent, percents
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.odds import Odds, obstacle_odds, roll_odds


def add_commands(add_parser: AddParser) -> None:
    roll = add_parser("gold", help="a roll in Gold & Glory")
    roll.set_defaults(report=_roll)
    _add_pool(roll)
    add_number(roll, "--need", "N", "the hits needed")

    obstacle = add_parser("obstacle", help="small fry in Gold & Glory, settled by one roll")
    obstacle.set_defaults(report=_obstacle)
    _add_pool(obstacle)
    add_number(obstacle, "--base", "N", "the hits needed, before the approach changes them")
    approaches = [approach.value for approach in Approach]
    obstacle.add_argument("--approach", type=str.lower, choices=approaches, required=True)
    add_number(obstacle, "--threat", "TOTAL", "the Threat of all the foes, added up")


def _add_pool(parser: ArgumentParser) -> None:
    add_number(parser, "--dice", "ATTRIBUTE", "the attribute's rank")
    add_number(parser, "--bonus", "N", "bonus dice", default=0)
    add_number(parser, "--skill", "N", "the skill's rank")


def _roll(asked: Namespace) -> Report:
    odds = roll_odds(asked.dice, asked.bonus, asked.skill, asked.need)
    return Report(_describe_pool(asked), odds.as_json(), _roll_sections(odds, asked.need))


def _obstacle(asked: Namespace) -> Report:
    approach = Approach(asked.approach)
    odds = obstacle_odds(asked.dice, asked.bonus, asked.skill, asked.base, approach, asked.threat)
    loss = {"Mean loss, before Protection": f"{float(odds.mean_loss):.2f}"}
    return Report(
        f"{approach.label} against a total Threat of {asked.threat}. {_describe_pool(asked)}",
        odds.as_json(),
        [*_roll_sections(odds, odds.need), loss],
    )


def _describe_pool(asked: Namespace) -> str:
    return f"Attribute {asked.dice}, bonus {asked.bonus}, skill {asked.skill}"


def _roll_sections(odds: Odds, need: int) -> list[dict[str, str]]:
    bands = {result.value: float(chance) for result, chance in odds.bands.items()}
    summary = {"Hits needed": str(need), "Either success": percent(float(odds.success))}
    return [percents(bands), summary]
