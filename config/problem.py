class Problem(Exception):
    """Something that the host can put right. The command prints it as one plain line."""

    exit_code = 1


class Misuse(Problem):
    """A command line that makes no sense."""

    exit_code = 2
