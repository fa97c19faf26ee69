import sys
from collections.abc import Callable
from typing import Any, get_type_hints

import msgspec


def run(job: Callable[[Any], object]) -> None:
    """A job reads its `order` as JSON, and answers in JSON on its last line."""
    order = msgspec.json.decode(sys.stdin.read(), type=get_type_hints(job)["order"])
    print(msgspec.json.encode(job(order)).decode())
