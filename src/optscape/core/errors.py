"""The exception for mistakes in a user's input."""


class InputError(ValueError):
    """Bad input, with a message that names the cause. The command line prints it without a traceback."""
