"""The log says what broke and where in the code. It never says who asked, or for which link."""

import asyncio
import logging
import re

# Four numbers with dots, or hexadecimal groups with "::" or seven colons.
ADDRESS = re.compile(
    r"\b\d{1,3}(?:\.\d{1,3}){3}\b|[0-9a-f:]*::[0-9a-f:]+|(?:[0-9a-f]{1,4}:){7}[0-9a-f]{1,4}"
)
QUOTED_PATH = re.compile(r"""(['"])(?:https?:)?/[^'"\s]*\1(?!, line \d)""")


def worth_logging(record: logging.LogRecord) -> bool:
    """uvicorn logs an error for each request that it cancels on shutdown. That is no fault."""
    cancelled = record.exc_info and record.exc_info[0] is asyncio.CancelledError
    return not cancelled and "graceful shutdown" not in str(record.msg)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        if request is not None:
            # Django's own message quotes the path, which may be a secret link.
            match = getattr(request, "resolver_match", None)
            where = f"/{match.route}" if match else "an unknown page"
            message = f"{request.method} {where} failed"
            record = logging.makeLogRecord({**vars(record), "msg": message, "args": ()})
        return ADDRESS.sub("[address]", QUOTED_PATH.sub("[path]", super().format(record)))
