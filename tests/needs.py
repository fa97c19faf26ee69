import os

import pytest


def missing(reason):
    """A developer's machine may lack a tool. CI may not, or its tests would silently never run."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
