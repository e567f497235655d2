"""The errors that a user can cure. Each message names the cause and the cure."""

import warnings
from collections.abc import Iterable
from difflib import get_close_matches


class MdariskError(Exception):
    """Base class. The command line prints the message and exits with `exit_code`."""

    exit_code = 1


class InputError(MdariskError, ValueError):
    """Bad usage or input."""

    exit_code = 2


class RunStopped(MdariskError):
    """The run stopped early, or nothing usable came out."""


class MdariskWarning(UserWarning):
    """Something that the user should know about a run that went on."""


def warn(message: str) -> None:
    warnings.warn(message, MdariskWarning, stacklevel=3)


def suggest(given: str, choices: Iterable[object]) -> str:
    """A sentence naming the nearest choice, or else listing the choices."""
    names = {str(choice).lower(): str(choice) for choice in choices}
    if near := get_close_matches(given.lower(), names, n=1, cutoff=0.7):
        return f"Did you mean '{names[near[0]]}'?"
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:25])}{', …' if len(listed) > 25 else ''}."
