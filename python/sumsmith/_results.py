"""Puzzles, and what solving, checking and making them gives."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from html import escape
from itertools import islice
from typing import overload

from . import _native
from ._errors import PuzzleError
from ._record import Field, Record, list_of, optional


class Puzzle(str):
    """A puzzle's text, which draws itself in a notebook."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        try:
            return _native.puzzle_html(self)
        except PuzzleError as error:
            return f"<pre>{escape(str(error))}</pre>"


class Solution(Record, Mapping[str, int]):
    """Maps each letter, picture or name, or each cell of a grid from `r1c1` on, to its number."""

    _shown = ("text", "decoded", "best")

    letters: Field[dict[str, int] | None] = optional(dict)
    cells: Field[list[list[int]] | None] = Field()
    text = Field(str)
    decoded = optional(str)
    best = optional(str)
    proven = Field(bool, lambda: True)
    key = optional(str)

    @property
    def blanks(self) -> list[int | str]:
        """The JSON's `values`: every unknown in reading order. `values()` is that of any mapping."""
        return list(self._fields.get("values", self.values()))

    @cached_property
    def _digits(self) -> dict[str, int]:
        numbers = self.letters or {}
        for row_number, row in enumerate(self.cells or [], 1):
            for column_number, number in enumerate(row, 1):
                numbers[f"r{row_number}c{column_number}"] = number
        return numbers

    def __getitem__(self, name: str) -> int:
        # A letter and its lower case are one symbol.
        if isinstance(name, str):
            for spelling in (name, name.upper(), name.lower()):
                if spelling in self._digits:
                    return self._digits[spelling]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._digits)

    def __len__(self) -> int:
        return len(self._digits)

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return self._digits == other if isinstance(other, dict) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text


class Solutions(Sequence[Solution]):
    """All of a puzzle's solutions. Those past the ones that were kept are found again as they are needed."""

    def __init__(self, kept: list[Solution], count: int, find_all: Callable[[], Iterator[Solution]]) -> None:
        self._kept, self._count, self._find_all = kept, count, find_all

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Solution]:
        yield from self._kept
        if len(self._kept) < self._count:
            kept = set(self._kept)
            yield from (solution for solution in self._find_all() if solution not in kept)

    def __reversed__(self) -> Iterator[Solution]:
        return reversed(list(self))

    @overload
    def __getitem__(self, index: int) -> Solution: ...
    @overload
    def __getitem__(self, index: slice) -> list[Solution]: ...
    def __getitem__(self, index: int | slice) -> Solution | list[Solution]:
        if not isinstance(index, slice):
            return next(islice(self, range(self._count)[index], None))
        places = range(self._count)[index]
        found = list(islice(self, max(places[0], places[-1]) + 1)) if places else []
        return [found[place] for place in places]

    def __eq__(self, other: object) -> bool:
        return len(self) == len(other) and list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __repr__(self) -> str:
        more = self._count - len(self._kept)
        return f"[{', '.join([*map(repr, self._kept), *([f'and {more} more'] if more else [])])}]"


class Question(Record):
    """`values` holds each value that some solution gives, in decimal."""

    _shown = ("text", "values", "undefined", "complete")

    text = Field(str)
    values = list_of(str)
    undefined = Field(bool, bool)
    complete = Field(bool, lambda: True)


class Near(Record):
    """Another reading of a puzzle that has no solution as it was read."""

    _shown = ("reading", "count")

    reading = Field(str)
    option = optional(str)
    count = Field(int)
    complete = Field(bool)


class Stats(Record):
    _shown = ("strategy", "assignments", "tests", "seconds")

    strategy = Field(str)
    assignments = Field(int)
    tests = Field(int)
    count = Field(int)
    complete = Field(bool)
    seconds = Field(float)


class Summary(Record):
    kind = Field(str)
    complete = Field(bool)
    answer = optional(str)
    question = optional(Question)
    reason = optional(str)
    near = list_of(Near)
    reading = list_of(str)
    notes = list_of(str)
    unread = list_of(str)

    def __init__(self, source: str, count: int) -> None:
        self._source = source
        self.count = count

    @property
    def _listed(self) -> list[Solution]:
        return [Solution(fields) for fields in self._fields.get("solutions", [])]

    def __str__(self) -> str:
        lines = [f"Not used: {text}" for text in self.unread]
        question = self.question
        if question and self.answer is not None:
            lines.append(f"{question.text}: {self.answer}")
        elif question:
            lines.append(f"{question.text}: {', '.join(question.values)}{'' if question.complete else ', …'}")
        lines += [solution.text for solution in self._listed]
        verdict = f"{self.count} solution{'' if self.count == 1 else 's'}"
        lines.append(
            (verdict if self.complete else f"At least {verdict}") + (f": {self.reason}" if self.reason else "")
        )
        return "\n".join(lines + self.notes)

    def _repr_html_(self) -> str:
        return f"<pre>{escape(str(self))}</pre>"


class Answer(Summary):
    """`count` is of all the solutions; `complete` is False if the search was stopped."""

    stats = optional(Stats)
    _find_all: Callable[[], Iterator[Solution]] | None = None

    @property
    def solutions(self) -> Sequence[Solution]:
        """All of them, unless the call set a limit or was stopped."""
        listed = self._listed
        if self._find_all and self.complete and len(listed) < self.count:
            return Solutions(listed, self.count, self._find_all)
        return listed

    def __repr__(self) -> str:
        first = [f"first={solution.text!r}" for solution in self._listed[:1]]
        names: list[str] = [name for name in ("answer", "question", "reason", "unread") if name in self._fields]
        names = ["count", *([] if self.complete else ["complete"]), *names]
        return f"Answer({', '.join([f'{name}={getattr(self, name)!r}' for name in names] + first)})"


class Check(Summary):
    """True if the puzzle is fair: it has one solution, or one answer to its question."""

    _shown = ("unique", "fair", "count", "complete", "differ", "reason", "unread")

    unique = Field(bool)
    differ = list_of(str)
    solutions = list_of(Solution)

    @property
    def fair(self) -> bool:
        return bool(self._fields.get("fair", self.unique))

    def __bool__(self) -> bool:
        return self.fair


class Made(Record):
    """A new puzzle. `answer` is the value of its question, and `change` what `compose` did to the phrase."""

    _shown = ("puzzle", "level", "grade", "change")

    kind = Field(str)
    puzzle = Field(Puzzle)
    level = Field(str)
    grade = Field(int)
    score = Field(int)
    sets = optional(float)
    board: Field[list[list[str]] | None] = Field()
    bank: Field[list[int] | None] = Field()
    answer = optional(str)
    solution = Field(Solution)
    notes = list_of(str)
    change = optional(str)

    def __str__(self) -> str:
        return str(self.puzzle)

    def _repr_html_(self) -> str:
        return f"{self.puzzle._repr_html_()}<p>Grade {self.grade} ({self.level})</p>"
