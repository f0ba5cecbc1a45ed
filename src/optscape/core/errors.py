"""The error that is the user's to fix."""


class InputError(ValueError):
    """Bad input, with a message that names the cause. The command line prints it without a traceback."""
