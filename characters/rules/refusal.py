from collections.abc import Callable


class Refused(Exception):
    """The rules say no. The message names the cause, in words that a child can read."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refused(otherwise)


def why_refused(attempt: Callable[[], object]) -> str:
    """The message with which the rules refuse an attempt, or "" if they allow it."""
    try:
        attempt()
    except Refused as refusal:
        return str(refusal)
    return ""
