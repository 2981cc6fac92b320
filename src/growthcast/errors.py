"""The one error that users are meant to see."""


class InputError(ValueError):
    """A file, setting or argument is wrong. The message names it and says why."""
