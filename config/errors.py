class FatalError(Exception):
    """An error that the host can put right. The command prints it as one line, and exits."""

    exit_code = 1


class UsageError(FatalError):
    """A command line that makes no sense."""

    exit_code = 2
