class CannotStart(Exception):
    """The message names the cause and what to do about it."""
