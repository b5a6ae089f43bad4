"""Errors that users can act on. Each message names the cause and the remedy."""


class RetinaError(Exception):
    """Bad input or settings. Commands print the message without a traceback."""
