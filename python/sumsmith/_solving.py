"""Reading, solving, checking and explaining."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, TypeVar, overload

from . import _native
from ._calls import Limits, Text, gathered, lazily, request, text_of
from ._errors import PuzzleError
from ._proofs import Hint, Proof
from ._results import Answer, Check, Puzzle, Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import options
    from ._native import Answered

T = TypeVar("T")
Puzzles = list[str] | list[Puzzle] | tuple[Text, ...] | Iterator[Text]

answerer = lru_cache(maxsize=64)(_native.Answerer)


def answers(
    command: _native.Answerer,
    puzzle: Text | Iterable[Text],
    encoding: str | None,
    limits: Limits,
    result: Callable[[Answered, str], T],
) -> T | list[T]:
    if isinstance(puzzle, str | os.PathLike | bytes):
        text = text_of(puzzle, encoding)
        answered = command.at_once(text, limits) or gathered(command.each([text], limits), list)[0]
        return result(answered, text)
    texts = [text_of(one, encoding) for one in puzzle]
    rest = iter(texts)
    try:
        return gathered(command.each(texts, limits), lambda some: map(result, some, rest))
    except PuzzleError as error:
        if error.kind != "options" or error.partial:
            error.index = len(error.partial)
            error.args = (f"the puzzle at index {error.index}: {error}",)
        raise


def read(puzzle: Text, **rules: Unpack[options.Rules]) -> Puzzle:
    """The puzzle as Sumsmith writes it, with its rules in the text."""
    return Puzzle(_native.read(text_of(puzzle, rules.get("encoding")), request("read", rules)))


def solutions(puzzle: Text, *, timeout: float | None = None, **rules: Unpack[options.Rules]) -> Iterator[Solution]:
    """Yields the solutions as they are found, without counting them first."""
    return found(request("solutions", rules), Limits(timeout), text_of(puzzle, rules.get("encoding")))


def found(keywords: str, limits: Limits, text: str) -> Iterator[Solution]:
    return lazily(_native.solutions(text, keywords, limits), lambda solution: [Solution(solution)])


@overload
def solve(
    puzzle: Text, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Solve]
) -> Answer: ...
@overload
def solve(
    puzzle: Puzzles, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Solve]
) -> list[Answer]: ...
def solve(
    puzzle: Text | Puzzles, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Solve]
) -> Answer | list[Answer]:
    """Counts a puzzle's solutions. A list of puzzles is solved on all cores."""
    keywords = request("solve", given)
    is_limited = given.get("limit") is not None or given.get("count")

    def result(answered: Answered, text: str) -> Answer:
        answer = Answer(answered["json"], answered["count"])
        if answer.count > 1 and not is_limited:
            answer._find_all = partial(found, keywords, Limits(None), text)
        return answer

    return answers(answerer("solve", keywords), puzzle, given.get("encoding"), Limits(timeout, threads), result)


@overload
def check(
    puzzle: Text, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Check]
) -> Check: ...
@overload
def check(
    puzzle: Puzzles, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Check]
) -> list[Check]: ...
def check(
    puzzle: Text | Puzzles, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Check]
) -> Check | list[Check]:
    """Says whether a puzzle has exactly one solution, or one answer to its question."""

    def result(answered: Answered, _: str) -> Check:
        return Check(answered["json"], answered["count"])

    command = answerer("check", request("check", given))
    return answers(command, puzzle, given.get("encoding"), Limits(timeout, threads), result)


@overload
def explain(
    puzzle: Text,
    *,
    hint: Literal[False] = False,
    timeout: float | None = None,
    threads: int | None = None,
    **given: Unpack[options.Explain],
) -> Proof: ...
@overload
def explain(
    puzzle: Puzzles,
    *,
    hint: Literal[False] = False,
    timeout: float | None = None,
    threads: int | None = None,
    **given: Unpack[options.Explain],
) -> list[Proof]: ...
@overload
def explain(
    puzzle: Text,
    *,
    hint: Literal[True],
    timeout: float | None = None,
    threads: int | None = None,
    **given: Unpack[options.Explain],
) -> Hint: ...
def explain(
    puzzle: Text | Puzzles,
    *,
    hint: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
    **given: Unpack[options.Explain],
) -> object:
    """Solves a puzzle step by step as a person would, and rates it. With no timeout, each puzzle has 30 seconds."""

    def result(answered: Answered, _: str) -> Hint | Proof:
        return Hint(answered["json"]) if hint else Proof(answered["json"], answered["text"], answered["markdown"])

    command = answerer("explain", request("explain", {"hint": hint, **given}))
    return answers(command, puzzle, given.get("encoding"), Limits(timeout, threads), result)
