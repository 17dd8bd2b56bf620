"""Making, composing, searching and printing."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _native
from ._calls import Limits, Text, Words, gathered, lazily, request, text_of, word_list
from ._results import Made, Puzzle

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import options


def new(
    kind: options.Kind, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.New]
) -> list[Made]:
    """Makes `n` different puzzles, each with one solution or one answer. A seed always gives the same ones."""
    keywords = request("new", given, text_of(kind).replace("_", "-"))
    return gathered(_native.new(keywords, Limits(timeout, threads)), lambda made: [Made(made)])


def compose(
    phrase: Text, *, timeout: float | None = None, threads: int | None = None, **given: Unpack[options.Compose]
) -> list[Made]:
    """Fair puzzles from a phrase of your own, the best first. `_` stands for a word of the list."""
    stream = _native.compose(
        text_of(phrase, given.get("encoding")), request("compose", given), Limits(timeout, threads)
    )
    return gathered(stream, lambda offer: [Made(offer)])


def search(
    words: Words,
    *,
    encoding: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    **given: Unpack[options.Search],
) -> Iterator[Puzzle]:
    """Yields every puzzle with one solution that the words hold, in a fixed order."""
    stream = _native.search(word_list(words, encoding), request("search", given), Limits(timeout, threads))
    return lazily(stream, lambda lines: map(Puzzle, lines.splitlines()))


class Printing(NamedTuple):
    texts: list[str]
    is_one_text: bool
    format: str
    fonts: list[bytes]
    has_key_apart: bool


def worksheet(
    puzzles: Text | Made | Iterable[Text | Made],
    *,
    format: Literal["pdf", "docx", "svg"] = "pdf",
    font: Text | Iterable[Text] = (),
    answers: Text | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    **given: Unpack[options.Worksheet],
) -> bytes:
    """The bytes of a worksheet with its answer key. `answers` names a file to write the key to, apart."""
    is_one_text = isinstance(puzzles, str | os.PathLike)
    listed = [puzzles] if isinstance(puzzles, str | os.PathLike | Made) else puzzles
    texts = [text_of(one.puzzle if isinstance(one, Made) else one, given.get("encoding")) for one in listed]
    fonts = [Path(path).read_bytes() for path in ([font] if isinstance(font, str | os.PathLike) else font)]
    job = Printing(texts, is_one_text, format, fonts, has_key_apart=answers is not None)
    stream = _native.worksheet(job, request("worksheet", given), Limits(timeout, threads))
    documents: list[bytes] = gathered(stream, lambda document: [document])
    if answers is not None:
        Path(answers).write_bytes(documents[1])
    return documents[0]
