"""The benchmarks still run, at tiny sizes. No test here looks at a time."""

import json
import subprocess
import sys

import pytest

from benchmarks.rig import ROOT
from tests import chromium
from tests.needs import missing


def run(script, flags):
    command = [sys.executable, f"benchmarks/{script}.py", "--json", *flags.split()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
def test_every_row_loses_nothing():
    sizes = "--rolls 12 --tables 2 --busy-tables 2 --events 130 --repeats 1"
    figures = run("live", f"{sizes} --blocks 1 --crowd-rolls 1 --every 1")
    assert (figures["lost"], figures["out_of_order"], figures["restart"]["errors"]) == (0, 0, 0)
    for row, rolls in (("one_table", 12), ("crowd", 2)):
        assert figures[row]["product"]["count"] == figures[row]["floor"]["count"] == rolls
    assert figures["restart"]["caught_up"]["count"] == 14
    assert figures["history"]["events"][1] >= 130
    assert figures["neighbours"]["undoes_an_award"]["ratio"] > 0
    assert figures["ledger"]["lines"] == [50, 130]
    assert all(figures[row] for row in ("story", "my_heroes", "no_gm", "editor"))
    assert figures["odds"]["different_heroes"] == 24
    assert None not in (figures["ratio_p50"], figures["kb_per_connection"])


def test_the_live_benchmark_and_the_drill_need_only_the_products_own_dependencies():
    absent = ["httpx", "hypothesis", "playwright", "psycopg", "pytest"]
    without = f"import sys; sys.modules.update(dict.fromkeys({absent}))"
    command = [sys.executable, "-c", f"{without}; import benchmarks.live, benchmarks.drill"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_a_profiled_throw_is_rendered_for_seven(game):
    figures = run("profile_roll", f"--throws 1 --game {game}")
    assert len(figures["message_bytes"]) == 7
    assert figures["median_ms"].keys() >= {"write", "render"} and figures["queries"]


@pytest.mark.slow
def test_a_visit_is_weighed_and_a_tap_is_followed():
    if not chromium.installed():
        missing("The browser benchmark needs Chromium, Chrome or Edge on the PATH.")
    figures = run("browser", "--taps 1")
    for link in (figures["fast"], figures["slow"]):
        assert any(name.endswith(".woff2") for name in link["first_visit"]["bytes"])
        assert 0 < link["later_visit"]["kb"] < link["first_visit"]["kb"]
        assert link["dice_on_other_screen"]["count"] == 1
    before_buttons = [figures[row]["first_visit"]["kb_before_buttons"] for row in ("fast", "gzip")]
    assert before_buttons[0] < before_buttons[1]
