"""Puzzles and permutations as programs in other languages."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, overload

from . import _native
from ._calls import Limits, Text, gathered, lazily, request, text_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import options

Conditions = str | Iterable[str]


def export(
    puzzle: Text,
    to: Literal["prolog", "minizinc", "python", "permute"] = "prolog",
    *,
    timeout: float | None = None,
    **given: Unpack[options.Export],
) -> str:
    """The source of a program that solves the puzzle."""
    text = text_of(puzzle, given.get("encoding"))
    stream = _native.export(text, request("export", {"to": to, **given}), Limits(timeout))
    return "".join(gathered(stream, lambda program: [program]))


@overload
def permute(source: Text, *, where: Conditions = ()) -> str: ...
@overload
def permute(
    source: Text, *, where: Conditions = (), run: Literal[True], timeout: float | None = None
) -> Iterator[dict[str, str]]: ...
@overload
def permute(source: Text, *, where: Conditions = (), count: Literal[True], timeout: float | None = None) -> int: ...
def permute(
    source: Text, *, where: Conditions = (), run: bool = False, count: bool = False, timeout: float | None = None
) -> str | Iterator[dict[str, str]] | int:
    """Compiles the permutation language. `run` yields the assignments instead, and `count` counts them."""
    conditions = [text_of(one) for one in ([where] if isinstance(where, str) else where)]
    if not run and not count:
        return _native.permute(text_of(source), conditions)
    stream = _native.assignments(text_of(source), conditions, count, Limits(timeout))
    if count:
        return sum(gathered(stream, lambda total: [int(total)]))
    return lazily(stream, lambda assignment: [json.loads(assignment)])
