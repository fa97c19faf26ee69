from pathlib import Path

RELEASES = Path(__file__).parents[1] / "fixtures" / "releases"
