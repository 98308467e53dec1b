"""Failures that are told to the player as a sentence, never as a traceback."""


class GreenhackError(Exception):
    """The message names the cause."""


class Refusal(GreenhackError):
    """An action that cannot be taken. It changes nothing."""


class SaveError(GreenhackError):
    """A save that cannot be opened or written."""


class OverQuota(SaveError):
    """A save that has grown to the most that a server allows."""


class ContentError(GreenhackError):
    """Content that cannot be played."""
