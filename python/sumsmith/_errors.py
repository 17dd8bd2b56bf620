"""What goes wrong, and what is worth knowing."""

import sys
import warnings
from collections.abc import Sequence
from types import FrameType


class PuzzleError(ValueError):
    """A puzzle, a list of words or an option that can't be used, or a request that can't be met."""

    __module__ = "sumsmith"

    kind: str = "input"
    """One of input, too-long, limit, options, no-solution, unfair, unmet, stopped and system."""
    message: str = ""
    help: str | None = None
    line: int | None = None
    """With `column`, the place in the text, from 1."""
    column: int | None = None
    index: int | None = None
    """Which puzzle of a list it is about, from 0."""
    partial: Sequence[object] = ()
    """The results that the call had by then."""


class PuzzleTimeout(PuzzleError, TimeoutError):
    """Time ran out in a call whose result has no `complete` to say so."""

    __module__ = "sumsmith"


class PuzzleWarning(UserWarning):
    """What the command line would print as a note, such as a word that was left out of a list."""

    __module__ = "sumsmith"


def from_native(
    text: str, kind: str, message: str, help: str | None, line: int | None, column: int | None
) -> Exception:
    error = PuzzleTimeout(text) if kind == "stopped" else PuzzleError(text)
    error.kind, error.message, error.help, error.line, error.column = kind, message, help, line, column
    return error


def bad_option(message: str) -> Exception:
    return from_native(message, "options", message, None, None, None)


def warn(note: str) -> None:
    # The warning points at the caller's line, however deep in the package it arose.
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(note, PuzzleWarning, stacklevel=level)
