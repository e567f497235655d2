"""The errors that a user can cure. Each message names the cause and the cure."""

import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import takewhile
from string import Formatter
from types import FrameType


@dataclass(frozen=True)
class _Place:
    """Where a message arises: the `label` to put first, and how the user spells each setting there."""

    label: str = ""
    spelling: Mapping[str, str] = field(default_factory=dict)
    takes_flags: bool = False

    def spell(self, setting: str) -> str:
        usual = f"--{setting.replace('_', '-')}" if self.takes_flags else f"`{setting}`"
        return self.spelling.get(setting, usual)


_PYTHON = _Place()
_place = ContextVar("place", default=_PYTHON)


class _Message(Exception):
    """A cause, and a `cure` that names settings in braces. In `Raise {max_tokens}.` that is the keyword in Python,
    `--max-tokens` on the command line, and the study file's own setting in a study. Users' text belongs in the cause.
    """

    def __init__(self, cause: str = "", cure: str = "") -> None:
        super().__init__(cause)
        self.cause, self.cure, self.place = cause, cure, _place.get()

    @property
    def settings(self) -> list[str]:
        return [name for _, name, _, _ in Formatter().parse(self.cure) if name]

    def __str__(self) -> str:
        cure = self.cure.format_map({name: self.place.spell(name) for name in self.settings})
        return f"{self.place.label}{self.cause} {cure}".strip()


class MdariskError(_Message):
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


class MdariskWarning(_Message, UserWarning):
    """Something that the user should know about a run that went on."""


def spelled(setting: str) -> str:
    """A setting as this user types it, for a sentence that is not an error's cure."""
    return _place.get().spell(setting)


def on_the_command_line() -> AbstractContextManager[None]:
    return _at(_Place(takes_flags=True))


def within(label: str = "", spelling: Mapping[str, str] | None = None) -> AbstractContextManager[None]:
    """Begin the block's errors and warnings with `label`, and spell the settings in their cures this way."""
    outer = _place.get()
    labels = f"{outer.label}{label}: " if label else outer.label
    return _at(replace(outer, label=labels, spelling=spelling or outer.spelling))


@contextmanager
def _at(place: _Place) -> Iterator[None]:
    token = _place.set(place)
    try:
        yield
    except MdariskError as error:
        if error.place == _PYTHON:  # it came from another thread or process
            error.place = place
        raise
    finally:
        _place.reset(token)


def warn(cause: str, cure: str = "") -> None:
    """Warn at the line of the user's code that called the library."""
    stack = traceback.walk_stack(sys._getframe())
    outermost = max(level for level, (frame, _) in enumerate(stack, 1) if _is_ours(frame))
    warnings.warn(MdariskWarning(cause, cure), stacklevel=outermost + 1)


def _is_ours(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__", "").partition(".")[0] == __package__


def suggest(given: str, choices: Iterable[object]) -> str:
    """A sentence naming the nearest choice, or else listing the choices."""
    names = {str(choice).lower(): str(choice) for choice in choices}
    if near := get_close_matches(given.lower(), names, n=1, cutoff=0.7):
        return f"Did you mean '{names[near[0]]}'?"
    listed = list(names.values())
    return f"Choose from: {', '.join(listed[:25])}{', …' if len(listed) > 25 else ''}."
