"""Each kind of odds, as figures for JSON and as rows for a table."""

from argparse import Namespace
from dataclasses import asdict, dataclass

from contests.rules.distant.extended import begin
from contests.rules.distant.extended_odds import extended_odds
from contests.rules.distant.odds import band_chances, success_chance
from contests.rules.distant.pools import Pool
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.odds import Odds, obstacle_odds, roll_odds


@dataclass(frozen=True)
class Report:
    title: str
    figures: dict[str, object]
    sections: list[dict[str, str]]


def distant(asked: Namespace) -> Report:
    pool, contest = Pool(asked.dice), begin(asked.difficulty, asked.losing_line)
    bands = {band.label: chance for band, chance in band_chances(pool, asked.difficulty).items()}
    success, extended = success_chance(pool, asked.difficulty), extended_odds([pool], contest)
    summary = {
        "Simple contest won": _percent(success),
        "Extended contest won": _percent(extended.won),
        "The player tells its ending": _percent(extended.player_tells),
        "Mean exchanges": f"{extended.mean_exchanges:.2f}",
    }
    return Report(
        f"A pool of {asked.dice} against difficulty {asked.difficulty}, "
        f"losing line {asked.losing_line}",
        {"bands": bands, "success": success, "extended": asdict(extended)},
        [_percents(bands), summary],
    )


def gold(asked: Namespace) -> Report:
    odds = roll_odds(asked.dice, asked.bonus, asked.skill, asked.need)
    return Report(_describe_pool(asked), odds.as_json(), _roll_sections(odds, asked.need))


def obstacle(asked: Namespace) -> Report:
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
    summary = {"Hits needed": str(need), "Either success": _percent(float(odds.success))}
    return [_percents(bands), summary]


def _percents(chances: dict[str, float]) -> dict[str, str]:
    return {label: _percent(chance) for label, chance in chances.items()}


def _percent(chance: float) -> str:
    """Rounding never turns a long shot into "never", or a near thing into "always"."""
    text = f"{chance:.2%}"
    if 0 < chance < 1:
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)
    return text


REPORTS = {"distant": distant, "gold": gold, "obstacle": obstacle}
