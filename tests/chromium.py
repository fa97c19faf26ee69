"""Finding the Chromium that the journeys and the browser benchmark drive."""

import shutil

# The headless shell has no windows to draw, so it is the quickest.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def installed() -> list[str]:
    return [path for name in NAMES if (path := shutil.which(name))]
