"""One module for each subcommand, imported only when it is run."""


class BadInputError(Exception):
    """Ends the command with this one message and exit status 2."""
