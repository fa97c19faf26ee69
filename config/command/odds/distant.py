from argparse import Namespace
from dataclasses import asdict

from config.command.odds.base import AddParser, Report, add_number, percent, percents
from contests.rules.distant.extended import DEFAULT_LOSING_LINE, begin
from contests.rules.distant.extended_odds import extended_odds
from contests.rules.distant.odds import band_chances, success_chance
from contests.rules.distant.pools import Pool


def add_commands(add_parser: AddParser) -> None:
    parser = add_parser("distant", help="a contest in A Distant Inheritance")
    parser.set_defaults(report=_contest)
    add_number(parser, "--dice", "POOL", "the hero's dice, counting those past five")
    add_number(parser, "--difficulty", "N", "5 to 30")
    add_number(parser, "--losing-line", "N", "30 or 35", default=DEFAULT_LOSING_LINE)


def _contest(asked: Namespace) -> Report:
    pool, contest = Pool(asked.dice), begin(asked.difficulty, asked.losing_line)
    bands = {band.label: chance for band, chance in band_chances(pool, asked.difficulty).items()}
    success, extended = success_chance(pool, asked.difficulty), extended_odds([pool], contest)
    summary = {
        "Simple contest won": percent(success),
        "Extended contest won": percent(extended.won),
        "The player tells its ending": percent(extended.player_tells),
        "Mean exchanges": f"{extended.mean_exchanges:.2f}",
    }
    return Report(
        f"A pool of {asked.dice} against difficulty {asked.difficulty}, "
        f"losing line {asked.losing_line}",
        {"bands": bands, "success": success, "extended": asdict(extended)},
        [percents(bands), summary],
    )
