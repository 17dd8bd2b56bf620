"""The keywords of each function, for editors and type checkers. `sumsmith COMMAND --help` describes them."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from ._calls import Words

Level = Literal["easy", "medium", "hard", "expert"]
Kind = Literal[
    "missing-digits",
    "letters",
    "grid",
    "alphametic",
    "doubly-true",
    "multiplication",
    "division",
    "root",
    "crossword",
    "cross-math",
    "wall",
    "magic-square",
    "magic-triangle",
    "pictures",
    "missing-number",
    "signs",
]
Numbers = int | range | str
"""One number or a run of them: `range(1, 7)` is `"1..6"`."""


class Rules(TypedDict, total=False):
    base: int
    leading_zeros: Literal["never", "single", "any"]
    where: str | Iterable[str] | Mapping[str, int]
    digits: str | Iterable[int]
    shared_digits: bool
    digits_as_letters: bool
    blank: str | Iterable[str]
    blank_digits: str | Iterable[int]
    exclusive_blanks: bool
    distinct_blanks: bool
    as_typed: bool
    maximize: str
    minimize: str
    ask: str
    decode: str
    numbers: str | range
    skip_unread: bool
    encoding: str
    language: str
    precedence: bool
    fractions: bool
    no_negatives: bool
    strict: bool


class Check(Rules, total=False):
    show_reading: bool


class Solve(Check, total=False):
    all: bool
    limit: int
    first: bool
    count: bool
    key: str
    strategy: Literal["auto", "brute", "column"]
    order: str | Iterable[str]
    stats: bool


class Explain(Rules, total=False):
    rating: bool
    full: bool
    verify: bool


class New(TypedDict, total=False):
    """Each kind takes some of these."""

    n: int
    seed: int
    level: Level
    grade: Numbers
    technique: str
    addends: Numbers
    answer_phrase: bool | str
    bank: bool
    base: int
    digits: int | str
    fractions: bool
    givens: int
    include: str
    keyword: bool | str
    language: str
    letters: Numbers
    max: int
    no_carries: bool
    no_digits: bool
    no_negatives: bool
    no_other_words: bool
    once: bool
    operator: str
    operators: str | Iterable[str]
    precedence: bool
    question: bool
    sets: float
    size: int
    theme: str
    total: str
    with_digits: bool
    words: Words


class Compose(Rules, total=False):
    n: int
    theme: str
    words: Words
    seed: int


class Search(TypedDict, total=False):
    addends: Numbers
    total: str
    include: str | Iterable[str]
    base: int
    repeats: bool
    operator: str
    ideal: bool
    level: Level
    shard: str
    language: str


class Worksheet(Rules, total=False):
    title: str
    paper: Literal["a4", "letter", "a5", "6x9", "8x10"]
    book: bool
    per_page: int
    large_print: bool
    sort: Literal["input", "level"]
    no_answers: bool
    worked: bool
    hints: bool
    find_all: bool
    points: bool | int | Iterable[int]
    versions: int
    seed: int
    no_levels: bool
    no_name: bool
    force: bool


class Export(Rules, total=False):
    strategy: Literal["brute", "column", "clpfd"]
    order: str | Iterable[str]
