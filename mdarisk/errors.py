"""The errors that a user can cure. Each message names the cause and the cure."""

import sys
import traceback
import warnings
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import takewhile
from types import FrameType


class MdariskError(Exception):
    """Base class. The command line prints the message and exits with `exit_code`."""

    exit_code = 1

    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the user's own lines and the message, and none of the library's frames between them."""
        steps = list(traceback.walk_tb(self.__traceback__))
        users = takewhile(lambda step: not _is_ours(step[0]), steps[1:])  # the first is IPython's own
        lines = traceback.StackSummary.extract(users).format()
        return [*(line.rstrip() for line in lines), f"{type(self).__name__}: {self}"]


class InputError(MdariskError, ValueError):
    """Bad usage or input."""

    exit_code = 2


class RunStopped(MdariskError):
    """The run stopped early, or nothing usable came out."""


class MdariskWarning(UserWarning):
    """Something that the user should know about a run that went on."""


def warn(message: str) -> None:
    """Warn at the line of the user's code that called the library."""
    stack = traceback.walk_stack(sys._getframe())
    outermost = max(level for level, (frame, _) in enumerate(stack, 1) if _is_ours(frame))
    warnings.warn(message, MdariskWarning, stacklevel=outermost + 1)


def _is_ours(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__", "").partition(".")[0] == __package__


def suggest(given: str, choices: Iterable[object]) -> str:
    """A sentence naming the nearest choice, or else listing the choices."""
    names = {str(choice).lower(): str(choice) for choice in choices}
    if near := get_close_matches(given.lower(), names, n=1, cutoff=0.7):
        return f"Did you mean '{names[near[0]]}'?"
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:25])}{', …' if len(listed) > 25 else ''}."
