class Refused(Exception):
    """The rules say no. The message names the cause, in words that a child can read."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refused(otherwise)
